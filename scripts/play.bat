@echo off
rem Double-click to open the game. Arguments go to main.py.
setlocal
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if not errorlevel 1 goto play
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if not errorlevel 1 goto play
echo Python 3.11 or newer is needed: https://www.python.org/downloads/
pause
exit /b 1

:play
%PYTHON% "%~dp0environment.py" play "%~dp0..\main.py" %*
set "STATUS=%errorlevel%"
rem After a double-click, keep the window open so that the message can be read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%

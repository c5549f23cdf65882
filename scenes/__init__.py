"""Everything that needs a window. A scene decides no rule: it shows events and offers the actions that are legal."""

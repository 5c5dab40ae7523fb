#!/usr/bin/env bash
# Double-click this in Finder to start the app. The first time, it installs what the app needs.
exec bash "$(dirname "$0")/run" app "$@"

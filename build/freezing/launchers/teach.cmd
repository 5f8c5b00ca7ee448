@echo off
rem Starts the server for the local network, and opens the teacher's page.
title Task Sorter
"%~dp0task-sorter-server.exe" --open %*
if errorlevel 1 pause

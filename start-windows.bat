@echo off
rem Double-click this to start the app. The first time, it installs what the app needs.
setlocal
pushd "%~dp0"
if not exist launcher\prepare.py goto not_unpacked

rem Any Python can run prepare.py, which then finds or fetches a supported one.
set PYTHON_MANAGER_AUTOMATIC_INSTALL=false
set "CHECK=import sys; sys.exit(sys.hexversion < 0x03080000)"
set "ANY_PYTHON=py -3"
%ANY_PYTHON% -c "%CHECK%" <nul >nul 2>nul
if "%errorlevel%"=="0" goto prepare
set "ANY_PYTHON=python"
%ANY_PYTHON% -c "%CHECK%" <nul >nul 2>nul
if "%errorlevel%"=="0" goto prepare

rem There is none, so uv fetches one.
echo Starting...
set "UV_UNMANAGED_INSTALL=%CD%\.tools"
if not exist .tools\uv.exe powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.14.0/install.ps1 | iex" >setup.log 2>&1
set "ANY_PYTHON=.tools\uv.exe run --quiet --system-certs --no-project --isolated --python cpython-3.11-windows-x86_64-none python"
%ANY_PYTHON% -c "%CHECK%" <nul >>setup.log 2>&1
if not "%errorlevel%"=="0" goto no_python

:prepare
%ANY_PYTHON% launcher\prepare.py app
if not "%errorlevel%"=="0" goto failed
.venv\Scripts\python.exe -m sst_hf app %*
if not "%errorlevel%"=="0" goto failed
exit /b 0

:not_unpacked
chcp 65001 >nul
echo ZIP ファイルを右クリックして「すべて展開」を選び、できたフォルダの中から起動してください。
echo Right-click the ZIP file, choose Extract All, and start again from the new folder.
goto failed

:no_python
chcp 65001 >nul
echo Python を取得できなかったため、インターネット接続を確かめるか、python.org から Python 3.14 を入れて、もう一度起動してください。
echo Python could not be fetched: check the internet connection, or install Python 3.14 from python.org, and start again.

:failed
pause
exit /b 1

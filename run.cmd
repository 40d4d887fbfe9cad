@echo off
rem Builds with Visual Studio's compiler, and then opens the game. "run build" only builds, and "run test" tests.
setlocal
set "root=%~dp0"
set "folder=%root%build\visual-studio"

set "vswhere=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
set "studio="
if not exist "%vswhere%" goto found
for /f "usebackq delims=" %%i in (`"%vswhere%" -latest -products * -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath`) do set "studio=%%i"
:found
if not defined studio (
    echo run: install Visual Studio 2022 or later with "Desktop development with C++", and try again. 1>&2
    exit /b 1
)
call "%studio%\VC\Auxiliary\Build\vcvars64.bat" >nul || exit /b 1

set "target=programs"
if "%~1"=="test" set "target=all"
if not exist "%folder%\build.ninja" cmake -S "%root%." --preset visual-studio || exit /b 1
cmake --build "%folder%" --target %target% || exit /b 1

if "%~1"=="build" exit /b 0
if not "%~1"=="test" goto play
ctest --test-dir "%folder%" --output-on-failure %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

:play
"%folder%\bin\twolayergo.exe" %*

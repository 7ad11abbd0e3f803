@echo off
rem Runs Hardpoint. In a checkout it builds first if no build has finished.
setlocal
set "here=%~dp0."
set "install=%here%"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%here%\pom.xml" set "install=%here%\lab\target\hardpoint"
if exist "%here%\pom.xml" if not exist "%here%\lab\target\launcher-built" (
  call mvn -B -q -Dquick -Dmaven.test.skip -f "%here%\pom.xml" clean package -pl lab -am 1>&2 || exit /b 1
  type nul > "%here%\lab\target\launcher-built"
)
set "tuning=-XX:+UseSerialGC -XX:TieredStopAtLevel=1"
for %%c in (replay tune fit specialize watch) do if "%~1"=="%%c" set "tuning=-XX:+UseParallelGC"
"%java%" %tuning% -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow "-Dhardpoint.home=%install%" "-Dhardpoint.config=%here%\config" -cp "%install%\lib\*" hardpoint.lab.cli.Main %*

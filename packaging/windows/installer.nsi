; The installer for Windows. builder/windows.py defines the names in capitals.
; Games and settings are in each user's own profile, which nothing here touches.

Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel admin
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Turncoat"
!define LINK_KEY "Software\Classes\${SCHEME}"
!define SUFFIX_KEY "Software\Classes\.${SUFFIX}"
!define RECORD_KEY "Software\Classes\Turncoat.Record"
!define USUAL_FOLDER "$PROGRAMFILES64\Turncoat"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'

Name "Turncoat"
OutFile "${INSTALLER}"
; The folder chosen with Browse gets this one's last part appended.
InstallDir "${USUAL_FOLDER}"
BrandingText "Turncoat ${VERSION}"
VIProductVersion "${FILE_VERSION}"
VIAddVersionKey /LANG=0 ProductName "Turncoat"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Turncoat Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartAsUser
!insertmacro MUI_PAGE_LICENSE "${LICENSE}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Firewall ${LANG_ENGLISH} "Let friends and phones join (firewall rule)"
LangString Firewall ${LANG_GERMAN} "Freunde und Handys zulassen (Firewall-Regel)"
LangString Running ${LANG_ENGLISH} "Turncoat is running. Close it, and try again."
LangString Running ${LANG_GERMAN} "Turncoat läuft noch. Bitte schließen und erneut versuchen."
LangString TooOld ${LANG_ENGLISH} "Turncoat needs a 64-bit Windows 10 or later."
LangString TooOld ${LANG_GERMAN} "Turncoat braucht ein 64-Bit-Windows 10 oder neuer."
LangString Occupied ${LANG_ENGLISH} "This folder holds another program. Choose an empty one."
LangString Occupied ${LANG_GERMAN} "Dieser Ordner enthält ein anderes Programm. Bitte einen leeren wählen."

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDRETRY`
      Abort $(Running)
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed goes, since the folder may hold other things too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Turncoat.exe
  !insertmacro WaitUntilClosed turncoat.com
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\Turncoat.exe"
  Delete "$INSTDIR\turncoat.com"
  nsExec::Exec '${FIREWALL} delete rule name="Turncoat"'
  Pop $0
!macroend

!macro Handle key description
  WriteRegStr HKLM "${key}" "" "${description}"
  WriteRegStr HKLM "${key}\DefaultIcon" "" "$INSTDIR\Turncoat.exe,0"
  WriteRegStr HKLM "${key}\shell\open\command" "" '"$INSTDIR\Turncoat.exe" -- "%1"'
!macroend

; From any address and at any port: the app listens beyond loopback only for discovery, or to host.
!macro Admit program
  nsExec::Exec '${FIREWALL} add rule name="Turncoat" dir=in action=allow \
    program="$INSTDIR\${program}" profile=any'
  Pop $0
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP $(TooOld) /SD IDOK
    Abort
  ${EndIf}
  SetRegView 64
  SetShellVarContext all
  ; An upgrade stays where it is, unless /D names a folder. InstallDirRegKey reads the 32-bit view.
  ReadRegStr $0 HKLM "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 != ""
  ${AndIf} $INSTDIR == "${USUAL_FOLDER}"
    StrCpy $INSTDIR $0
  ${EndIf}
FunctionEnd

Function un.onInit
  SetRegView 64
  SetShellVarContext all
FunctionEnd

; Through Explorer, so that the app does not inherit the installer's rights.
Function StartAsUser
  Exec '"$WINDIR\explorer.exe" "$INSTDIR\Turncoat.exe"'
FunctionEnd

Section "Turncoat"
  SectionIn RO
  ${If} ${FileExists} "$INSTDIR\_internal\*.*"
  ${AndIfNot} ${FileExists} "$INSTDIR\_internal\turncoat\*.*"
    Abort $(Occupied)
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*.*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  CreateShortcut "$SMPROGRAMS\Turncoat.lnk" "$INSTDIR\Turncoat.exe"
  CreateShortcut "$SMPROGRAMS\Turncoat Console.lnk" "$SYSDIR\cmd.exe" \
    '/k set "PATH=$INSTDIR;%PATH%" & cd /d "%USERPROFILE%" & turncoat --help'

  !insertmacro Handle "${LINK_KEY}" "URL:Turncoat"
  WriteRegStr HKLM "${LINK_KEY}" "URL Protocol" ""
  !insertmacro Handle "${RECORD_KEY}" "Turncoat game"
  WriteRegStr HKLM "${SUFFIX_KEY}" "" "Turncoat.Record"
  ${RefreshShellIcons}

  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName "Turncoat"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Turncoat.exe"
  WriteRegStr HKLM "${UNINSTALL_KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKLM "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKLM "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" NoRepair 1
  ${GetSize} "$INSTDIR\_internal" "/S=0K" $0 $1 $2
  WriteRegDWORD HKLM "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section $(Firewall)
  !insertmacro Admit Turncoat.exe
  !insertmacro Admit turncoat.com
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Turncoat.lnk"
  Delete "$SMPROGRAMS\Turncoat Console.lnk"
  DeleteRegKey HKLM "${LINK_KEY}"
  DeleteRegKey HKLM "${RECORD_KEY}"
  DeleteRegKey HKLM "${SUFFIX_KEY}"
  DeleteRegKey HKLM "${UNINSTALL_KEY}"
  DeleteRegKey HKCU "Software\Classes\AppUserModelId\Turncoat" ; Made by the first notification.
  ${RefreshShellIcons}
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd

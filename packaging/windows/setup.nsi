; The installer and uninstaller for Windows. packager/windows.py defines the names in capitals that are not defined here.
Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
!if ${COMPRESSOR} == lzma
  SetCompressorDictSize 32
!endif
!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Playshelf"
; Exit codes. NSIS has 1 for a user who cancelled, and 2 for a script that gave up.
!define STILL_OPEN 3
!define NOT_POSSIBLE 4

Name "Playshelf"
OutFile "${INSTALLER}"
BrandingText "Playshelf ${VERSION}"
; Never $LOCALAPPDATA\Playshelf: the children's work is there.
InstallDir "$LOCALAPPDATA\Programs\Playshelf"
InstallDirRegKey HKCU "${KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

!define MUI_ICON "playshelf.ico"
!define MUI_UNICON "playshelf.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(Welcome)"
!define MUI_WELCOMEPAGE_TEXT "$(WelcomeText)"
!define MUI_FINISHPAGE_TITLE "$(Finished)"
!define MUI_FINISHPAGE_TEXT "$(FinishedText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Playshelf.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkIsKept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include words.nsh

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Playshelf"
VIAddVersionKey /LANG=0 FileDescription "Playshelf Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!macro GiveUp CODE TEXT
  MessageBox MB_ICONSTOP "${TEXT}" /SD IDOK
  SetErrorLevel ${CODE}
  Quit
!macroend

!macro SetPath ACTION
  nsExec::Exec '"$INSTDIR\python\python.exe" "$INSTDIR\python\user_path.py" ${ACTION} "$INSTDIR\bin"'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; Sets $0 to 1 while any window, pet or command runs. Each has Python's library loaded, so that it cannot be written.
!macro IsOpen
  System::Call 'kernel32::CreateFileW(w "$INSTDIR\python\${LIBRARY}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r1 ?e'
  Pop $0
  ${If} $1 P<> -1
    System::Call 'kernel32::CloseHandle(p r1)'
    StrCpy $0 0
  ${ElseIf} $0 = 32 ; ERROR_SHARING_VIOLATION
    StrCpy $0 1
  ${Else}
    StrCpy $0 0
  ${EndIf}
!macroend

; Nothing is ended by force: a window with work that is not saved stays open. See system/close_request.py.
!macro CloseOpenCopies WHEN
  !insertmacro IsOpen
  ${If} $0 = 1
    MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(WillClose)" /SD IDOK IDOK ask_${WHEN}
    RMDir /r "$INSTDIR\new"
    Quit
    ask_${WHEN}:
    System::Call 'kernel32::CreateEventW(p 0, i 1, i 0, w "${CLOSE_EVENT}") p .r2'
    ${For} $3 1 15
      System::Call 'kernel32::SetEvent(p r2)'
      Sleep 300
      System::Call 'kernel32::ResetEvent(p r2)'
      Sleep 700
      !insertmacro IsOpen
      ${IfThen} $0 = 0 ${|} Goto closed_${WHEN} ${|}
    ${Next}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY ask_${WHEN}
    RMDir /r "$INSTDIR\new"
    SetErrorLevel ${STILL_OPEN}
    Quit
  ${EndIf}
  closed_${WHEN}:
!macroend

; A virus scanner holds a new file for a moment, and its folder cannot be renamed meanwhile.
!macro Move FROM TO
  ${For} $3 1 40
    ClearErrors
    Rename "$INSTDIR\${FROM}" "$INSTDIR\${TO}"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    Sleep 500
  ${Next}
!macroend

; The uninstaller is written first and deleted last, so it shows that a folder is Playshelf's to change.
!define MARK "Uninstall Playshelf.exe"

Section
  ${IfNot} ${AtLeastWin10}
    !insertmacro GiveUp ${NOT_POSSIBLE} "$(TooOld)"
  ${EndIf}
  ${DirState} "$INSTDIR" $0
  ${If} $0 = 1
  ${AndIfNot} ${FileExists} "$INSTDIR\${MARK}"
    !insertmacro GiveUp ${NOT_POSSIBLE} "$(NotOurs)"
  ${EndIf}
  !insertmacro CloseOpenCopies first
  SetDetailsPrint none

  ; The new Python is unpacked beside the old, so a full disk or a power cut leaves a Playshelf that works.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\${MARK}"
  RMDir /r "$INSTDIR\new"
  RMDir /r "$INSTDIR\old"
  SetOutPath "$INSTDIR\new"
  File /r "tree/python/*"
  SetOutPath "$INSTDIR"
  !insertmacro CloseOpenCopies meanwhile
  ${If} ${FileExists} "$INSTDIR\python\*"
    !insertmacro Move python old
  ${EndIf}
  ${IfNot} ${FileExists} "$INSTDIR\python\*"
    !insertmacro Move new python
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\new\*"
    Rename "$INSTDIR\old" "$INSTDIR\python"
    RMDir /r "$INSTDIR\new"
    !insertmacro GiveUp ${NOT_POSSIBLE} "$(NotCopied)"
  ${EndIf}
  File "tree/Playshelf.exe" "tree/LICENCES.txt"
  File /r "tree/bin"
  RMDir /r "$INSTDIR\old"

  ; An icon that was taken off the desktop stays off.
  ${IfNot} ${FileExists} "$SMPROGRAMS\Playshelf.lnk"
  ${OrIf} ${FileExists} "$DESKTOP\Playshelf.lnk"
    CreateShortcut /NoWorkingDir "$DESKTOP\Playshelf.lnk" "$INSTDIR\Playshelf.exe" "" "" 0 SW_SHOWNORMAL "" "$(About)"
  ${EndIf}
  CreateDirectory "$SMPROGRAMS"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Playshelf.lnk" "$INSTDIR\Playshelf.exe" "" "" 0 SW_SHOWNORMAL "" "$(About)"
  !insertmacro SetPath add
  WriteRegStr HKCU "${KEY}" DisplayName "Playshelf"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Playshelf.exe"
  WriteRegStr HKCU "${KEY}" Publisher "Playshelf"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\${MARK}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\${MARK}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Function .onInstFailed
  SetOutPath "$TEMP"
  RMDir /r "$INSTDIR\new"
FunctionEnd

Section Uninstall
  ; Its folder is wherever the uninstaller lies, and someone may have copied it elsewhere.
  ReadRegStr $0 HKCU "${KEY}" InstallLocation
  ${If} $0 != $INSTDIR
  ${AndIfNot} ${FileExists} "$INSTDIR\python\user_path.py"
    !insertmacro GiveUp ${NOT_POSSIBLE} "$(NotOurs)"
  ${EndIf}
  !insertmacro CloseOpenCopies first
  SetDetailsPrint none
  !insertmacro SetPath remove
  Delete "$SMPROGRAMS\Playshelf.lnk"
  Delete "$DESKTOP\Playshelf.lnk"
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\new"
  RMDir /r "$INSTDIR\old"
  Delete "$INSTDIR\bin\playshelf.exe"
  RMDir "$INSTDIR\bin"
  Delete "$INSTDIR\Playshelf.exe"
  Delete "$INSTDIR\LICENCES.txt"
  DeleteRegKey HKCU "${KEY}"
  Delete "$INSTDIR\${MARK}"
  RMDir "$INSTDIR"
SectionEnd

; Installs for one user, with no administrator's rights. windows.py gives the values in capitals.
; The player's games are in $LOCALAPPDATA\cardsuite, which nothing here touches.

; NSIS for Windows makes only 32-bit installers, and a Wine without its 32-bit half cannot run those.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include WinVer.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\cardsuite"
!define PROGRAM "$INSTDIR\cardsuite-gui.exe"
!define SHORTCUT "$SMPROGRAMS\cardsuite.lnk"
!define PROCESS_LIST_BYTES 65536
!define MAY_NAME_AND_END 0x1001 ; PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_TERMINATE

Name cardsuite
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\cardsuite"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText "cardsuite ${VERSION}"
VIProductVersion "${NUMBERS}"
VIAddVersionKey ProductName cardsuite
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "cardsuite setup"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TITLE "cardsuite ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Spades, Hearts, Blackjack, patience and more, against the computer or with friends.$\n$\n\
  It is installed for you alone, and needs no administrator. If you have it already, it is replaced, and your \
  games, statistics and settings are kept."
!define MUI_FINISHPAGE_TITLE "cardsuite is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, statistics and settings stay in \
  $LOCALAPPDATA\cardsuite."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A host, a club or a worker has no window that its owner could close. Every move is saved already.
!macro EndProcessesOf FILE
  System::Alloc ${PROCESS_LIST_BYTES}
  Pop $1
  System::Call 'kernel32::K32EnumProcesses(p r1, i ${PROCESS_LIST_BYTES}, *i 0 r2)'
  ${DoWhile} $2 > 0
    IntOp $2 $2 - 4
    IntPtrOp $3 $1 + $2
    System::Call '*$3(i .r3)'
    System::Call 'kernel32::OpenProcess(i ${MAY_NAME_AND_END}, i 0, i r3) p .r3'
    ${If} $3 P<> 0
      System::Call 'kernel32::QueryFullProcessImageNameW(p r3, i 0, w "" r4, *i ${NSIS_MAX_STRLEN})'
      ${If} $4 == "${FILE}"
        System::Call 'kernel32::TerminateProcess(p r3, i 1)'
      ${EndIf}
      System::Call 'kernel32::CloseHandle(p r3)'
    ${EndIf}
  ${Loop}
  System::Free $1
!macroend

Var agreed
Var tries

; Windows lets nobody write to a program that is running.
!macro Close FILE
  StrCpy $tries 0
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} $agreed == ""
      ${IfCmd} MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION \
        "cardsuite is running, and will be closed.$\n$\nYour games are saved." /SD IDOK IDCANCEL ${||} Abort ${|}
      StrCpy $agreed yes
    ${ElseIf} $tries >= 20
      ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "cardsuite could not be closed. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL ${||} Abort ${|}
    ${EndIf}
    !insertmacro EndProcessesOf "${FILE}"
    IntOp $tries $tries + 1
    Sleep 500
  ${Loop}
!macroend

; Only what the installer wrote, since /D may have named a folder that holds other things.
!macro RemoveProgram
  !insertmacro Close "${PROGRAM}"
  !insertmacro Close "$INSTDIR\cardsuite.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\cardsuite\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\cardsuite.exe"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "cardsuite needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; With the window's own AppUserModelID, so that a pinned shortcut and the window share a taskbar button.
Function MakeShortcut
  CreateShortcut "${SHORTCUT}" "${PROGRAM}" "" "${PROGRAM}" 0 "" "" "Play card games"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IShellLink} r0 ""
  ${If} $0 P<> 0
    ${IUnknown::QueryInterface} $0 '("${IID_IPersistFile}",.r1)'
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}",.r2)'
    ${If} $1 P<> 0
    ${AndIf} $2 P<> 0
      ${IPersistFile::Load} $1 '("${SHORTCUT}",${STGM_READWRITE})'
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r3'
      System::Call 'oleaut32::SysAllocString(w "${APP_ID}")p.r4'
      System::Call '*(&i2 ${VT_LPWSTR},&i6 0,p r4,p 0)p.r5'
      ${IPropertyStore::SetValue} $2 '($3,$5)'
      ${IPropertyStore::Commit} $2 ''
      ${IPersistFile::Save} $1 '("${SHORTCUT}",1)'
      ${IUnknown::Release} $2 ''
      ${IUnknown::Release} $1 ''
    ${EndIf}
    ${IUnknown::Release} $0 ''
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram ; A module of the last version must not outlive it.
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  Call MakeShortcut
  WriteRegStr HKCU "${APPS_KEY}" DisplayName cardsuite
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\uninstall.exe"
  SetOutPath "$TEMP"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd

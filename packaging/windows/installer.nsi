# Installs for one user, and so needs no administrator. `package` gives it VERSION and NAME.
Target amd64-unicode
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Slipway"
!define CLASSES "Software\Classes"
!define JSON_VERB "${CLASSES}\SystemFileAssociations\.json\shell\Slipway"
!define OPEN_COMMAND '"$INSTDIR\slipway-editor.exe" "%1"'
!define OUR_FILES 'System.FileName:~>".airship.json" OR System.FileName:~>".submarine.json" OR \
    System.FileName:~>".planet.json" OR System.FileName:="slipway.project.json"'

Name Slipway
OutFile "${NAME}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Slipway"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Slipway ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh
!define MUI_ICON slipway.ico
!define MUI_UNICON slipway.ico
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\slipway-editor.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

# A program that runs can be neither replaced nor removed.
!macro RequireEditorClosed
    ${Do}
        ${IfNot} ${FileExists} "$INSTDIR\slipway-editor.exe"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\slipway-editor.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL "Slipway is open. Save your work and close it." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

# Puts ADDITION where the folder was in the user's PATH, or at its end. NSIS cuts a long text short, so a long PATH
# is left as it is.
!macro RewritePath ADDITION
    StrCpy $1 0
    System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000ffff, p 0, p 0, *i r1r1)'
    StrLen $2 "$INSTDIR"
    IntOp $1 $1 / 2
    IntOp $1 $1 + $2
    IntOp $1 $1 + 4
    ${If} $1 >= ${NSIS_MAX_STRLEN}
        MessageBox MB_OK "Your PATH is too long for this program to change. Slipway's folder is $INSTDIR." /SD IDOK
    ${Else}
        ReadRegStr $0 HKCU Environment Path
        ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
        StrCpy $0 $0 -1
        StrCpy $0 "$0${ADDITION}" "" 1
        StrCpy $1 $0 1
        ${If} $1 == ";"
            StrCpy $0 $0 "" 1
        ${EndIf}
        WriteRegExpandStr HKCU Environment Path $0
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
!macroend

!macro AnnounceAssociations
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Function .onInit
    # The first with UTF-8 as a program's code page.
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_OK "Slipway needs Windows 10, version 1903, or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section "Slipway, in the Start menu"
    SectionIn RO
    !insertmacro RequireEditorClosed
    SetOutPath $INSTDIR
    File /r "${NAME}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS # Where the shortcut starts.
    CreateShortcut "$SMPROGRAMS\Slipway.lnk" "$INSTDIR\slipway-editor.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Slipway
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\slipway-editor.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

# Windows goes by a name's last ending, and .json is not ours to take. So Slipway is under "Open with" for all of
# them, and has a verb of its own, as the default, for those with its names.
Section "Open designs from Explorer"
    WriteRegStr HKCU "${CLASSES}\Slipway.Design" "" "Slipway design"
    WriteRegStr HKCU "${CLASSES}\Slipway.Design\DefaultIcon" "" "$INSTDIR\slipway-editor.exe"
    WriteRegStr HKCU "${CLASSES}\Slipway.Design\shell\open\command" "" '${OPEN_COMMAND}'
    WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" Slipway.Design ""
    WriteRegStr HKCU "${JSON_VERB}" "" "Open in Slipway"
    WriteRegStr HKCU "${JSON_VERB}" Icon "$INSTDIR\slipway-editor.exe"
    WriteRegStr HKCU "${JSON_VERB}" AppliesTo '${OUR_FILES}'
    WriteRegStr HKCU "${JSON_VERB}" DefaultAppliesTo '${OUR_FILES}'
    WriteRegStr HKCU "${JSON_VERB}\command" "" '${OPEN_COMMAND}'
    !insertmacro AnnounceAssociations
SectionEnd

Section "The slipway command, in any terminal"
    !insertmacro RewritePath ";$INSTDIR"
SectionEnd

# Settings and unsaved work stay.
Section Uninstall
    !insertmacro RequireEditorClosed
    !include installed-files.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Slipway.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "${CLASSES}\Slipway.Design"
    DeleteRegKey HKCU "${JSON_VERB}"
    DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" Slipway.Design
    !insertmacro AnnounceAssociations
    !insertmacro RewritePath ""
SectionEnd

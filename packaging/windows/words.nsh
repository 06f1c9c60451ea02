; What the installer says, in the language of Windows. The first language serves for all that are missing.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "Install Playshelf"
LangString WelcomeText ${LANG_ENGLISH} "A shelf of activities for children of about 3 to 9.$\r$\n$\r$\nIt is installed for you alone, and needs no administrator. If you have it already, the children's work is kept."
LangString Finished ${LANG_ENGLISH} "Playshelf is ready"
LangString FinishedText ${LANG_ENGLISH} "Its icon is on the desktop and in the Start menu."
LangString PlayNow ${LANG_ENGLISH} "Play now"
LangString About ${LANG_ENGLISH} "A shelf of activities for children."
LangString WorkIsKept ${LANG_ENGLISH} "This removes the program. The children's work, your photos and your settings are kept."
LangString WillClose ${LANG_ENGLISH} "Playshelf is open, or a pet is out. It will be closed first."
LangString StillOpen ${LANG_ENGLISH} "Playshelf is still open, perhaps with work that is not saved. Close it, then press Retry."
LangString TooOld ${LANG_ENGLISH} "Playshelf needs Windows 10 or later."
LangString NotOurs ${LANG_ENGLISH} "$INSTDIR holds other files. Playshelf needs a folder of its own."
LangString NotCopied ${LANG_ENGLISH} "Playshelf's files could not be put in $INSTDIR. The disk may be full, or another program may be using them."

!insertmacro MUI_LANGUAGE French
LangString Welcome ${LANG_FRENCH} "Installer Playshelf"
LangString WelcomeText ${LANG_FRENCH} "Une étagère d’activités pour les enfants de 3 à 9 ans environ.$\r$\n$\r$\nElle s’installe pour votre compte, sans administrateur. Si vous l’avez déjà, le travail des enfants est conservé."
LangString Finished ${LANG_FRENCH} "Playshelf est prêt"
LangString FinishedText ${LANG_FRENCH} "Son icône est sur le bureau et dans le menu Démarrer."
LangString PlayNow ${LANG_FRENCH} "Jouer maintenant"
LangString About ${LANG_FRENCH} "Une étagère d’activités pour les enfants."
LangString WorkIsKept ${LANG_FRENCH} "Le programme va être retiré. Le travail des enfants, vos photos et vos réglages sont conservés."
LangString WillClose ${LANG_FRENCH} "Playshelf est ouvert, ou un animal est sur le bureau. Il va d’abord être fermé."
LangString StillOpen ${LANG_FRENCH} "Playshelf est encore ouvert, peut-être avec un travail non enregistré. Fermez-le, puis réessayez."
LangString TooOld ${LANG_FRENCH} "Playshelf demande Windows 10 ou plus récent."
LangString NotOurs ${LANG_FRENCH} "$INSTDIR contient d’autres fichiers. Playshelf a besoin d’un dossier à lui."
LangString NotCopied ${LANG_FRENCH} "Les fichiers de Playshelf n’ont pas pu être placés dans $INSTDIR. Le disque est peut-être plein, ou un autre programme les utilise."

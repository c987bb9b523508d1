#include "widgets/keys/key_places.h"

#include <string_view>

namespace slipway {

int keyByPlace(const QKeyEvent& event) {
    // By scan code, from 2 on. A space stands for a key that types no character.
    constexpr std::string_view rows = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    constexpr quint32 firstCode = 2;
#else
    constexpr quint32 firstCode = 10;  // X11 and Wayland add 8.
#endif
    const quint32 place = event.nativeScanCode() - firstCode;
    return place < rows.size() && rows[place] != ' ' ? rows[place] : event.key();
}

int meantKey(const QKeyEvent& event) {
    constexpr int lastLatin = 0x24f;
    const int key = event.key();
    const int placed = keyByPlace(event);
    const bool isForeign = key > lastLatin && key < Qt::Key_Escape;
    const bool isAsciiLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    const bool isDigitOrBracket = (placed >= Qt::Key_0 && placed <= Qt::Key_9) ||
                                  placed == Qt::Key_BracketLeft || placed == Qt::Key_BracketRight;
    const bool isBracket = key == Qt::Key_BracketLeft || key == Qt::Key_BracketRight;
    return isForeign || (isDigitOrBracket && !isAsciiLetter && !isBracket &&
                         !event.modifiers().testFlag(Qt::ShiftModifier))
               ? placed
               : key;
}

}  // namespace slipway

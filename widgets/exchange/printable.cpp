#include "widgets/exchange/printable.h"

#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// Control characters, those that reorder the text after them, and the two that are no characters.
bool isUnsafe(QChar c) {
    return c.category() == QChar::Other_Control || (c >= u'\x202a' && c <= u'\x202e') ||
           (c >= u'\x2066' && c <= u'\x2069') || c >= u'\xfffe';
}

}  // namespace

QString printable(std::string_view text, LineBreaks lineBreaks) {
    QString result;
    for (const QChar c : toQt(text)) {
        if (isUnsafe(c) && !(c == '\n' && lineBreaks == LineBreaks::Kept)) {
            result += QString("\\u%1").arg(static_cast<int>(c.unicode()), 4, 16, QChar('0'));
        } else {
            result += c;
        }
    }
    return result;
}

}  // namespace slipway

#include "widgets/controls/dialogs.h"

#include <QApplication>
#include <QColorDialog>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/job.h"
#include "core/base/refusal.h"
#include "core/document/output.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

constexpr std::size_t mostBullets = 8;

/// In a text of many lines, Enter accepts and Shift+Enter starts a line.
class TextQuestion final : public QInputDialog {
public:
    explicit TextQuestion(TextLines lines) : QInputDialog(dialogParent()) {
        setOption(UsePlainTextEditForTextInput, lines == TextLines::Many);
        setInputMode(TextInput);
        auto* text = findChild<QPlainTextEdit*>();
        if (!text) return;
        text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        text->setTabChangesFocus(true);
        text->installEventFilter(this);
        resize(380, 180);
    }

protected:
    bool eventFilter(QObject* text, QEvent* event) override {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool accepts = key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
                             !key->modifiers().testFlag(Qt::ShiftModifier);
        if (accepts) accept();
        return accepts || QInputDialog::eventFilter(text, event);
    }
};

}  // namespace

QWidget* dialogParent() {
    QWidget* window = QApplication::activeWindow();
    // None is active just after another dialog has closed.
    for (QWidget* other : QApplication::topLevelWidgets()) {
        if (!window && other->isVisible() && other->inherits("QMainWindow")) window = other;
    }
    while (window && window->parentWidget()) window = window->parentWidget()->window();
    return qobject_cast<QDialog*>(window) ? nullptr : window;
}

void showOnScreen(QDialog& dialog) {
    constexpr QSize frame(16, 48);
    const QSize room = dialog.screen()->availableSize() - frame;
    const QSize wanted = dialog.testAttribute(Qt::WA_Resized) ? dialog.size() : dialog.sizeHint();
    if (wanted.boundedTo(room) != wanted) dialog.resize(wanted.boundedTo(room));
    dialog.show();
}

Task<std::optional<QString>> askForText(QString title, QString question, QString text, TextLines lines) {
    TextQuestion dialog(lines);
    dialog.setWindowTitle(title);
    dialog.setLabelText(question);
    dialog.setTextValue(text);
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? std::optional(dialog.textValue().trimmed()) : std::nullopt;
}

Task<bool> ask(QDialog& dialog) {
    Wait wait;
    QObject::connect(&dialog, &QDialog::finished, &wait, &Wait::wake);
    dialog.setModal(true);
    showOnScreen(dialog);
    co_await wait;
    co_return dialog.result() == QDialog::Accepted;
}

Task<std::optional<QColor>> askForColor(QString title, QColor initial, bool hasAlpha) {
    QColorDialog dialog(dialogParent());
    dialog.setWindowTitle(title);
    dialog.setOption(QColorDialog::ShowAlphaChannel, hasAlpha);
    dialog.setCurrentColor(initial);
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? std::optional(dialog.selectedColor()) : std::nullopt;
}

PlainMessage::PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons)
    : QMessageBox(icon, title, text, buttons, dialogParent()) {
    setTextFormat(Qt::PlainText);
}

Task<> complain(QString title, QString text) {
    PlainMessage message(QMessageBox::Warning, title, text, QMessageBox::Ok);
    co_await ask(message);
}

void complainOfFailure(const QString& complaint) {
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc& failure) {
        complain(complaint, complaint + ".\n\n" + refusalFor(failure).what());
    } catch (const WouldLoseWork& objection) {
        complain(complaint, QString("%1.\n\n%2 Choose another name.").arg(complaint, objection.what()));
    } catch (const Refusal& refusal) {
        complain(complaint, complaint + ".\n\n" + QString::fromStdString(refusal.withPosition()));
    } catch (const std::exception& error) {
        complain(complaint, complaint + ".\n\n" + QString::fromStdString(error.what()));
    }
}

QString bulleted(const std::vector<std::string>& items) {
    QStringList lines;
    for (const std::string& item : std::span(items).first(std::min(items.size(), mostBullets)))
        lines.append("• " + toQt(item));
    if (items.size() > mostBullets) lines.append(QString("… and %1 more").arg(items.size() - mostBullets));
    return lines.join('\n');
}

Task<> inform(QString title, QString text, std::vector<std::string> notes) {
    PlainMessage message(QMessageBox::Information, title, (text + "\n\n" + bulleted(notes)).trimmed(),
                         QMessageBox::Ok);
    if (notes.size() > mostBullets) message.setDetailedText(toQt(fmt::format("{}", fmt::join(notes, "\n"))));
    co_await ask(message);
}

QDialogButtonBox* makeButtons(QDialog& dialog, const QString& verb) {
    auto* buttons = new QDialogButtonBox(verb.isEmpty() ? QDialogButtonBox::Close
                                                        : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!verb.isEmpty()) buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

Task<bool> confirm(QString title, QString text, QString verb) {
    PlainMessage question(QMessageBox::Warning, title, text, QMessageBox::Cancel);
    const QAbstractButton* goOn = question.addButton(verb, QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    co_await ask(question);
    co_return question.clickedButton() == goOn;
}

}  // namespace slipway

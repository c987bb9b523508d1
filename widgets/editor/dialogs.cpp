#include "widgets/editor/dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/read_file.h"
#include "widgets/controls/recent_files.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

constexpr std::size_t mostBullets = 8;

QStringList endingsIn(const QString& filters) {
    static const QRegularExpression pattern(R"((\.\w+)[ )])");
    QStringList endings;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filters))
        endings.append(match.captured(1));
    return endings;
}

/// A name may have dots of its own, as "hull v1.5" has. That of a file that is there is taken as it is.
QString withEnding(const QString& name, const SaveQuestion& question, const QString& filter) {
    const auto endsIt = [&](const QString& ending) { return name.endsWith(ending, Qt::CaseInsensitive); };
    if (std::ranges::any_of(endingsIn(question.filters), endsIt) || QFileInfo(name).isFile()) return name;
    const QString ofFilter = endingsIn(filter).value(0);
    return name + (question.ending.endsWith(ofFilter) ? question.ending : ofFilter);
}

}  // namespace

PlainMessage::PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons)
    : QMessageBox(icon, title, text, buttons, QApplication::activeWindow()) {
    setTextFormat(Qt::PlainText);
}

void complain(const QString& title, const QString& text) {
    PlainMessage(QMessageBox::Warning, title, text, QMessageBox::Ok).exec();
}

bool attempt(const QString& complaint, const std::function<bool()>& work) {
    try {
        return work();
    } catch (const std::bad_alloc& failure) {
        complain(complaint, complaint + ".\n\n" + refusalFor(failure).what());
    } catch (const WouldLoseWork& objection) {
        complain(complaint, QString("%1.\n\n%2 Choose another name.").arg(complaint, objection.what()));
    } catch (const Refusal& refusal) {
        complain(complaint, complaint + ".\n\n" + QString::fromStdString(refusal.withPosition()));
    } catch (const std::exception& error) {
        complain(complaint, complaint + ".\n\n" + QString::fromStdString(error.what()));
    }
    return false;
}

QString bulleted(const std::vector<std::string>& items) {
    QStringList lines;
    for (const std::string& item : std::span(items).first(std::min(items.size(), mostBullets)))
        lines.append("• " + toQt(item));
    if (items.size() > mostBullets) lines.append(QString("… and %1 more").arg(items.size() - mostBullets));
    return lines.join('\n');
}

void inform(const QString& title, const QString& text, const std::vector<std::string>& notes) {
    PlainMessage message(QMessageBox::Information, title, (text + "\n\n" + bulleted(notes)).trimmed(),
                         QMessageBox::Ok);
    if (notes.size() > mostBullets) message.setDetailedText(toQt(fmt::format("{}", fmt::join(notes, "\n"))));
    message.exec();
}

QDialogButtonBox* makeButtons(QDialog& dialog, const QString& verb) {
    auto* buttons = new QDialogButtonBox(verb.isEmpty() ? QDialogButtonBox::Close
                                                        : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!verb.isEmpty()) buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString startFolder(const Session* session) {
    if (session && !session->path().empty()) return fromPath(session->path().parent_path());
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::currentPath() : QFileInfo(files.front()).path();
}

QString stemFor(const Session& session) {
    if (!session.path().empty()) {
        const QString path = fromPath(session.path());
        const QString usual = toQt(session.document()->kind().fileEnding);
        if (path.endsWith(usual, Qt::CaseInsensitive)) return path.chopped(usual.size());
        return path.endsWith(".json", Qt::CaseInsensitive) ? path.section('.', 0, -2) : path;
    }
    static const QRegularExpression gaps("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = session.displayName().toLower().split(gaps, Qt::SkipEmptyParts).join('-');
    return QDir(startFolder()).filePath(session.document()->title().empty() ? "untitled" : name);
}

bool confirm(const QString& title, const QString& text, const QString& verb) {
    PlainMessage question(QMessageBox::Warning, title, text, QMessageBox::Cancel);
    const QAbstractButton* goOn = question.addButton(verb, QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == goOn;
}

std::optional<Output> askWhereToSave(const SaveQuestion& question, const OutputGuard& guard, Output output) {
    const QFileInfo offered(question.stem + question.ending);
    QFileDialog dialog(QApplication::activeWindow(), question.title, offered.path(), question.filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(offered.fileName());
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    if (question.chosenFilter) *question.chosenFilter = dialog.selectedNameFilter();
    output.path = toPath(withEnding(dialog.selectedFiles().front(), question, dialog.selectedNameFilter()));

    const std::optional<WouldLoseWork> objection = guard.objectionTo(output);
    if (objection && objection->sort != output.sort) {
        complain(question.title, toQt(objection->what()) + " Choose another name.");
        return std::nullopt;
    }
    if (!isThere(output.path) || isSameFile(output.path, output.ownFile)) return output;
    output.isForced = objection.has_value();
    const QString loss = objection ? toQt(objection->what()) : fromPath(output.path) + " is there already.";
    return confirm(question.title, loss + " Replace it?", "Replace") ? std::optional(output) : std::nullopt;
}

}  // namespace slipway

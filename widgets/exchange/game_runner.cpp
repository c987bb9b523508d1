#include "widgets/exchange/game_runner.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

#include "core/base/printable.h"
#include "core/document/products.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/exchange/bake_for_game.h"
#include "widgets/exchange/export_target.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

const QString fileWord = "{file}";
constexpr const char* lastCommandKey = "games/last";
/// Bytes of what a game prints, for the message if it fails.
constexpr qsizetype mostGameOutput = 1500;

/// Where the game runs, from which the paths in a baked design start.
std::filesystem::path gameFolderOf(const Document& design) {
    if (design.project->hasFile()) return design.project->folder();
    return design.folder.empty() ? toPath(QDir::homePath()) : design.folder;
}

QString commandKeyOf(const Document& design) {
    return settingsGroupOf("games", gameFolderOf(design));
}

/// The program and its arguments. The file goes in after the command is split, so nothing in its name is ever
/// read as syntax.
QStringList wordsOf(const QString& command, const QString& file) {
    QStringList words = QProcess::splitCommand(command);
    if (!words.isEmpty() && !command.contains(fileWord)) words.append(fileWord);
    return words.replaceInStrings(fileWord, file);
}

/// Word by word, so that nothing hides beyond the end of the line.
QString spelledOut(const QString& command, const std::filesystem::path& folder) {
    const QStringList words = wordsOf(command, "(the baked design)");
    if (words.isEmpty()) return {};
    QStringList lines{"In the folder " + fromPath(folder), "Program: " + words.front()};
    for (const QString& word : words.sliced(1)) lines.append("Argument: " + word.simplified());
    for (QString& line : lines) line = toQt(printable(line.toStdString()));
    return lines.join('\n');
}

}  // namespace

Task<bool> GameRunner::askForCommand(Snapshot design) {
    const QString own = QSettings().value(commandKeyOf(*design)).toString();
    const QString suggested = toQt(design->project->settings.suggestedCommand);
    const bool isSuggestion = own.isEmpty() && !suggested.isEmpty();

    QDialog dialog(dialogParent());
    dialog.setWindowTitle("My game");
    dialog.resize(620, 260);
    QLabel* introduction = plainLabel(
        isSuggestion ? "This project suggests the command below. It can do all that you can on this "
                       "computer, so take it only if you trust whoever wrote it."
                     : "The command that runs your game. {file} stands for the baked design, which otherwise "
                       "comes last. Put double quotes round a word that has spaces.");
    introduction->setWordWrap(true);
    auto* command = new QLineEdit;
    command->setAccessibleName("Command");
    command->setPlaceholderText("such as: love game {file}");
    auto* words = new QPlainTextEdit;
    words->setAccessibleName("What is run");
    words->setReadOnly(true);
    words->setStyleSheet("QPlainTextEdit { background: transparent; border: 0; }");
    words->setPlaceholderText(
        "No shell reads it. It is kept in your own settings, for this project or folder alone. No game yet? "
        "The manual's page \"Into your game\" has a sample.");
    QDialogButtonBox* buttons = makeButtons(dialog, "Use this command");

    QObject::connect(command, &QLineEdit::textChanged, &dialog, [=](const QString& text) {
        words->setPlainText(spelledOut(text, gameFolderOf(*design)));
    });
    command->setText(isSuggestion    ? suggested
                     : own.isEmpty() ? QSettings().value(lastCommandKey).toString()
                                     : own);

    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* each : std::initializer_list<QWidget*>{introduction, command, words, buttons})
        column->addWidget(each);
    if (isSuggestion) buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    const bool isAccepted = co_await ask(dialog);
    if (!isAccepted) co_return false;
    const QString chosen = command->text().trimmed();
    QSettings().setValue(commandKeyOf(*design), chosen);
    if (!chosen.isEmpty()) QSettings().setValue(lastCommandKey, chosen);
    co_return !chosen.isEmpty();
}

Task<> GameRunner::run(Editor& editor) {
    const Session& session = editor.session();
    const Snapshot design = session.document();
    const auto command = [&] { return QSettings().value(commandKeyOf(*design)).toString(); };
    if (wordsOf(command(), {}).isEmpty()) co_await askForCommand(design);
    if (wordsOf(command(), {}).isEmpty()) co_return;

    try {
        const std::optional<std::string> text = co_await bakeAfterAsking(session, "Run");
        if (!text) co_return;
        stop();
        if (!bakes_) bakes_.emplace();
        if (!bakes_->isValid()) throw std::runtime_error(bakes_->errorString().toStdString());
        // Plain letters, in case the command is a script that forgets its quotes.
        const QString file = bakes_->filePath(
            QFileInfo(stemFor(session)).fileName().replace(QRegularExpression("[^\\w-]"), "_") +
            toQt(bakedEnding));
        session.outputs().write({.path = toPath(file)}, *text);
        const QStringList words = wordsOf(command(), file);
        emit editor.noticed("Running " + words.front() + '.');
        start(words, fromPath(gameFolderOf(*design)));
    } catch (...) {
        complainOfFailure("Cannot run the game");
    }
}

void GameRunner::start(const QStringList& words, const QString& folder) {
    lastOutput_.clear();
    game_ = new QProcess(this);
    game_->setWorkingDirectory(folder);
    game_->setProcessChannelMode(QProcess::MergedChannels);
    game_->setStandardInputFile(QProcess::nullDevice());
    connect(game_, &QProcess::readyRead, this,
            [this] { lastOutput_ = (lastOutput_ + game_->readAll()).right(mostGameOutput); });
    connect(game_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            complain("Cannot run the game",
                     game_->program() + " cannot be started. Check its name under File → My game's command.");
    });
    connect(game_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus ending) {
        if (ending == QProcess::NormalExit && status == 0) return;
        const QString how = ending == QProcess::CrashExit ? " crashed, or was stopped."
                                                          : QString(" ended with status %1.").arg(status);
        complain("My game", game_->program() + how + "\n\n" +
                                toQt(printable(lastOutput_.trimmed().toStdString(), LineBreaks::Kept)));
    });
    game_->start(words.front(), words.sliced(1));
}

void GameRunner::stop() {
    if (!game_) return;
    game_->disconnect(this);
    game_->terminate();
    constexpr int graceMs = 500;
    if (!game_->waitForFinished(graceMs)) {
        game_->kill();
        game_->waitForFinished(graceMs);
    }
    delete std::exchange(game_, nullptr);
}

}  // namespace slipway

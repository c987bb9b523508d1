#include "widgets/catalog/script_window.h"

#include <QDialog>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QTimer>
#include <QVBoxLayout>

#include "core/base/read_file.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/sharing/shared_edit.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

constexpr std::size_t mostBytesEdited = std::size_t{1} << 20;

class LuaColors final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression token(
            R"((--.*)|("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\b(?:and|break|do|else|elseif|end|false|for|function|goto|if|in|)"
            R"(local|nil|not|or|repeat|return|then|true|until|while)\b)");
        const ThemeColors& colors = themeColors();
        for (const QRegularExpressionMatch& match : token.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      match.hasCaptured(1)   ? colors.muted
                      : match.hasCaptured(2) ? colors.good
                                             : colors.accent);
    }
};

class ScriptWindow final : public QDialog {
public:
    explicit ScriptWindow(std::filesystem::path file) : QDialog(dialogParent()), file_(std::move(file)) {
        setObjectName(fromPath(file_));
        setWindowTitle(fromPath(file_.filename()) + "[*]");
        setAttribute(Qt::WA_DeleteOnClose);
        resize(560, 400);
        if (QWidget* main = parentWidget()) {
            main->installEventFilter(this);
            // In a corner, since the ship is in the middle.
            move(main->geometry().bottomRight() - QPoint(width() + 12, height() + 60));
        }
        text_->setAccessibleName("Script");
        text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

        text_->setTabStopDistance(2 * text_->fontMetrics().horizontalAdvance(' '));
        new LuaColors(text_->document());
        status_->setWordWrap(true);

        auto* row = new QHBoxLayout;
        row->addWidget(status_, 1);
        QPushButton* button =
            addButton(*row, "Save",
                      "Ctrl+S does the same, and so does leaving this window. A flight follows each save.",
                      [this] { save(); });
        overwrite_ = addButton(*row, "Keep mine", "Replace what the file holds now with this text.",
                               [this] { overwrite(); });
        discard_ = addButton(*row, "Drop mine", "Show what the file holds now, and lose the changes here.",
                             [this] { discard(); });
        for (QPushButton* each : {button, overwrite_, discard_}) each->setAutoDefault(false);
        addAction(makeAction(this, {"Save the script", {}, QKeySequence::Save}, [this] { save(); }));
        auto* column = new QVBoxLayout(this);
        column->addWidget(text_, 1);
        column->addLayout(row);

        connect(text_, &QPlainTextEdit::modificationChanged, this, &QWidget::setWindowModified);
        connect(text_, &QPlainTextEdit::cursorPositionChanged, this, [this] { showStatus(); });
        connect(&looking_, &QTimer::timeout, this, [this] {
            if (!text_->document()->isModified()) load();
        });
        looking_.start(std::chrono::milliseconds(500));
        load();
        showStatus();
    }

    void goTo(int line) {
        QTextCursor cursor(text_->document()->findBlockByNumber(std::min(line, text_->blockCount()) - 1));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        text_->setTextCursor(cursor);
    }

    /// It stays open until its text is saved or dropped.
    void done(int result) override {
        if (save()) QDialog::done(result);
    }

protected:
    /// Nor does the main window close over text that cannot be saved.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != parent() || event->type() != QEvent::Close || save())
            return QDialog::eventFilter(watched, event);
        event->ignore();
        activateWindow();
        return true;
    }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::ActivationChange && !isActiveWindow()) save();

        QDialog::changeEvent(event);
    }

private:
    /// With the ends of lines that the file has.
    std::string bytesShown() const {
        const bool hasReturns = bytes_ && bytes_->find("\r\n") != std::string::npos;
        const std::string mark =
            bytes_ && bytes_->starts_with(byteOrderMark) ? std::string(byteOrderMark) : "";
        return mark + text_->document()
                          ->toRawText()
                          .replace(QChar::ParagraphSeparator, hasReturns ? "\r\n" : "\n")
                          .toStdString();
    }

    void load() {
        try {
            std::optional<std::string> bytes = bytesOfFile();
            if (bytes == bytes_) return;
            bytes_ = std::move(bytes);
            const std::string whole = bytes_.value_or("");
            const std::size_t start = whole.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
            text_->setPlainText(whole.size() > mostBytesEdited ? QString() : toQt(whole.substr(start)));
            problem_ =
                bytesShown() == whole
                    ? ""
                    : "It is too long, is not UTF-8, or mixes the ends of lines. Change it in a text editor.";
        } catch (const Refusal& refusal) {
            problem_ = toQt(refusal.what());
        }
        text_->setReadOnly(!problem_.isEmpty());
        showStatus();
    }

    bool save() {
        if (!text_->document()->isModified()) return true;
        try {
            SharedEdit edit;
            edit.write(file_, bytes_, bytesShown());
            writeFiles(edit, OutputGuard({}));
            bytes_ = bytesShown();
            text_->document()->setModified(false);
            problem_.clear();
        } catch (const std::runtime_error& failure) {
            problem_ = "Not saved. " + toQt(failure.what());
        }
        showStatus();
        return problem_.isEmpty();
    }

    void overwrite() {
        try {
            bytes_ = bytesOfFile();
        } catch (const Refusal&) {
            bytes_.reset();  // The save then says why.
        }
        save();
    }

    void discard() {
        text_->clear();
        text_->document()->setModified(false);
        bytes_.reset();
        problem_.clear();
        load();
        showStatus();
    }

    std::optional<std::string> bytesOfFile() const {
        return isThere(file_) ? std::optional(readFile(file_)) : std::nullopt;
    }

    void showStatus() {
        for (QPushButton* choice : {overwrite_, discard_})
            choice->setVisible(!problem_.isEmpty() && text_->document()->isModified());
        status_->setText(problem_.isEmpty() ? QString("Line %1").arg(text_->textCursor().blockNumber() + 1)
                                            : problem_);
    }

    std::filesystem::path file_;
    std::optional<std::string> bytes_;  ///< As the file was last seen. None while it is not there.
    QString problem_;
    QTimer looking_;  ///< For what other programs save.
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* status_ = plainLabel();
    QPushButton* overwrite_ = nullptr;
    QPushButton* discard_ = nullptr;
};

}  // namespace

void showScript(const std::filesystem::path& file, int line) {
    const QWidget* parent = dialogParent();
    auto* window =
        parent ? dynamic_cast<ScriptWindow*>(parent->findChild<QDialog*>(fromPath(file))) : nullptr;
    if (!window) window = new ScriptWindow(file);
    showOnScreen(*window);
    window->raise();
    window->activateWindow();
    if (line > 0) window->goTo(line);
}

}  // namespace slipway

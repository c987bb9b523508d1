#include "widgets/controls/progress.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>
#include <future>

#include "widgets/controls/background_work.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// Most work is done by then, and its command goes on before the next key is handled.
constexpr auto longestBlock = 50ms;
/// Before the dialog shows.
constexpr auto patience = 400ms;
constexpr auto tick = 50ms;
constexpr int progressSteps = 1000;

struct LatestProgress {
    std::mutex mutex;
    Progress progress;
};

/// Until it shows, it keeps input from the window as it will afterward, and takes Escape.
class ProgressDialog final : public QProgressDialog {
public:
    ProgressDialog(const QString& title, std::shared_ptr<LatestProgress> latest)
        : QProgressDialog({}, "Cancel", 0, 0, dialogParent()), latest_(std::move(latest)) {
        setWindowTitle(title);
        setLabel(plainLabel(title));
        setWindowModality(Qt::ApplicationModal);
        setAutoReset(false);
        setMinimumWidth(380);
        findChild<QProgressBar*>()->setTextVisible(false);
        qApp->installEventFilter(this);
        QTimer::singleShot(patience, this, [this] {
            qApp->removeEventFilter(this);
            if (!wasCanceled()) show();
        });
        connect(&refresh_, &QTimer::timeout, this, &ProgressDialog::refresh);
        refresh_.start(tick);
    }

protected:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        constexpr std::array held{
            QEvent::KeyPress, QEvent::MouseButtonPress, QEvent::MouseButtonDblClick, QEvent::Wheel,
            QEvent::Drop,     QEvent::ContextMenu};
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            emit canceled();
        // A shortcut takes its key press before that comes here, and is never spontaneous.
        if (event->type() == QEvent::Shortcut) return true;
        return event->spontaneous() && std::ranges::count(held, event->type()) > 0;
    }

private:
    void refresh() {
        std::unique_lock lock(latest_->mutex);
        const Progress progress = latest_->progress;
        lock.unlock();
        if (!progress.text.empty()) setLabelText(toQt(progress.text));
        if (progress.fraction <= 0) return;
        // Not through `setValue`, which would handle events.
        auto* bar = findChild<QProgressBar*>();
        bar->setMaximum(progressSteps);
        bar->setValue(qRound(progress.fraction * progressSteps));
    }

    std::shared_ptr<LatestProgress> latest_;
    QTimer refresh_;
};

}  // namespace

Task<bool> runWithProgress(QString title, std::function<void(const Job&)> work) {
    std::stop_source stop;
    const auto stopWork = qScopeGuard([&stop] { stop.request_stop(); });
    const auto latest = std::make_shared<LatestProgress>();
    const Job job{stop.get_token(), [latest](const Progress& progress) {
                      const std::scoped_lock lock(latest->mutex);
                      latest->progress = progress;
                  }};
    const auto task =
        std::make_shared<std::packaged_task<void()>>([work = std::move(work), job] { work(job); });
    std::future<void> result = task->get_future();
    Wait wait;
    const Mailbox mailbox;
    runDetached([task, post = mailbox.sender(), &wait] {
        (*task)();
        post([&wait] { wait.wake(); });
    });
    if (result.wait_for(longestBlock) != std::future_status::ready) {
        ProgressDialog dialog(title, latest);
        QObject::connect(&dialog, &QProgressDialog::canceled, &wait, &Wait::wake);
        co_await wait;
        if (dialog.wasCanceled()) co_return false;
    }
    result.get();
    co_return true;
}

}  // namespace slipway

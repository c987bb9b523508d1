#include "core/base/expect.h"

#include <QTemporaryFile>
#include <QTest>
#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/suite.h"

namespace slipway {
namespace {

/// What `work` prints on standard error in a process of its own. None unless that aborts.
std::optional<QString> lastWordsOf(const std::function<void()>& work) {
    QTemporaryFile log;
    log.open();
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGABRT, SIG_DFL);  // Qt Test has a handler.
        dup2(log.handle(), STDERR_FILENO);
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    log.seek(0);
    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT) return std::nullopt;
    return log.readAll();
}

class ExpectTest : public QObject {
    Q_OBJECT

private slots:
    void aBrokenPreconditionSaysWhatAndWhere() {
        const int wheels = 3;
        QVERIFY(!lastWordsOf([&] { SLIPWAY_EXPECT(wheels == 3); }));
        const int line = __LINE__ + 1;
        const QString words = lastWordsOf([&] { SLIPWAY_EXPECT(wheels == 4); }).value();
        QVERIFY2(words.endsWith(QString("expect_test.cpp:%1: expected: wheels == 4\n").arg(line)),
                 qPrintable(words));
    }

    void aMissingItemNamesTheCaller() {
        const std::array items{1, 2};
        QCOMPARE(&findExpected(items, 2), &items[1]);
        QVERIFY(lastWordsOf([&] { findExpected(items, 3); }).value().contains("expect_test.cpp:"));
    }

    void theRescueRunsForTheLibrarysChecksOnAnyThread() {
        const auto readEmptyOptional = [] {
            rescueOnAbort([](const std::string&) { std::fputs("rescued", stderr); });
            std::thread([] { std::ignore = *std::optional<int>(); }).join();
        };
        QVERIFY(lastWordsOf(readEmptyOptional).value().endsWith("rescued"));
    }
};

SLIPWAY_SUITE(ExpectTest);

}  // namespace

}  // namespace slipway

#include "expect_test.moc"

#pragma once

#include <QTimer>
#include <map>

#include "core/check/fix_attempt.h"
#include "core/compare/comparison.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/session.h"

namespace slipway {

/// What one fix has been found to do.
struct FixAdvice {
    FixAdvice(const Report& before, const FixAttempt& attempt);

    /// A fix that does not mend its alert is applied only once the designer has seen what it costs.
    bool goesAhead() const {
        return outcome == FixAttempt::Outcome::Mends ||
               (isShown && outcome != FixAttempt::Outcome::ChangesNothing);
    }

    FixAttempt::Outcome outcome;
    FixResult result;
    QString cost;  ///< Empty if it has none.
    std::shared_ptr<const Comparison> changes;
    bool isShown = false;
};

/// Tries the fixes of the first alerts once the hand rests, so that their costs are there before the click.
class FixAdvisor : public QObject {
    Q_OBJECT

public:
    /// The index of an alert among the session's, and that of its fix.
    using Key = std::pair<std::size_t, std::size_t>;

    explicit FixAdvisor(const Session& session);

    /// Null if it has not been tried.
    const FixAdvice* adviceOn(Key key) const;
    void keep(Key key, FixAdvice advice);
    /// Tries one now, in place of the last that was asked for.
    void request(Key key);

signals:
    void advised();

private:
    void forget();
    void start();

    const Session& session_;
    std::map<Key, FixAdvice> advice_;
    QTimer rest_;
    BackgroundWork work_;
    BackgroundWork requested_;
};

}  // namespace slipway

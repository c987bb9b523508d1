#pragma once

#include <QPointer>
#include <QStatusBar>
#include <QTimer>

#include "widgets/shell/document_page.h"

class QLabel;
class QProgressBar;
class QToolButton;

namespace slipway {

/// What the mouse will do, how a long analysis is getting on, where the mouse is, and the alert counts.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    /// Null for the start page.
    /// `hint` is shown while there is no page.
    void follow(DocumentPage* page, const QString& hint = {});

    /// Stays until it is called with no cause.
    void showRecoveryProblem(const QString& cause);

signals:
    void alertsRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshHint();
    void refreshCounts();
    void refreshAnalyzing();
    void showProgress(bool isShown);

    QPointer<DocumentPage> page_;
    std::unique_ptr<QObject> connections_;
    QString hintWithoutPage_;
    QLabel* hint_;
    QLabel* unsafe_;
    QLabel* progressText_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QLabel* place_;
    QToolButton* unchecked_;
    QToolButton* errors_;
    QToolButton* warnings_;
    QTimer patience_;
};

}  // namespace slipway

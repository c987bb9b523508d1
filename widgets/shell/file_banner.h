#pragma once

#include <QFrame>

#include "widgets/controls/file_watch.h"

class QLabel;
class QPushButton;

namespace slipway {

class DocumentPage;

/// Watches a document's file. It reloads a file that changes while the document is unmodified, and otherwise
/// shows itself above the canvas to ask.
class FileBanner final : public QFrame {
public:
    explicit FileBanner(DocumentPage& page);

    /// Looks at the file now.
    void check();

private:
    void reload();
    void keepMine();
    void say(const QString& text, bool offersFile);

    DocumentPage& page_;
    FileWatch watch_;
    QLabel* message_;
    QPushButton* reload_;
    QPushButton* compare_;
    QByteArray announced_;  ///< The digest of the file that the message is about.
};

}  // namespace slipway

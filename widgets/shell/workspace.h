#pragma once

#include <QTabWidget>
#include <vector>

#include "widgets/shell/document_page.h"

namespace slipway {

/// The open documents, as tabs after the start page, and their way to and from files.
/// Where something fails it tells the designer, and returns null or false.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    explicit Workspace(KindUis kinds);

    /// Null on the start page.
    DocumentPage* page() const;
    std::vector<DocumentPage*> pages() const;

    DocumentPage* add(const Snapshot& document, const QString& path = {});

    /// Goes to the file's tab if it is open already.
    DocumentPage* open(const QString& path);
    void browse();

    bool save(DocumentPage& page);
    bool saveAs(DocumentPage& page);
    bool exportJson(DocumentPage& page);

    /// These ask before unsaved work is dropped.
    bool close(DocumentPage& page);
    bool confirmClosingAll();

signals:
    void pageAdded(slipway::DocumentPage& page);

private:
    DocumentPage* pageOf(const QString& path) const;
    bool write(DocumentPage& page, const QString& path);
    bool confirmClosing(DocumentPage& page);
    bool confirmExport(const Snapshot& document);
    void retitle(DocumentPage& page);

    KindUis kinds_;
};

}  // namespace slipway

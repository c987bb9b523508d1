#pragma once

#include "core/json/write.h"
#include "widgets/exchange/printable.h"
#include "widgets/exchange/results.h"

namespace slipway {

inline QString spellJson(const json::Draft& value) {
    return printable(json::write(value), LineBreaks::Kept).trimmed();
}

/// JSON with one long list in it, which is written an item at a time.
class ListWriter : public ResultWriter {
protected:
    ListWriter(const ResultOptions& options, const QString& opening) : write_(options.write) {
        write_(opening + '[');
    }

    void addItem(const json::Draft& item) {
        write_((isEmpty_ ? "\n" : ",\n") + spellJson(item));
        isEmpty_ = false;
    }
    void close(const QString& closing) { write_("\n]" + closing + '\n'); }

private:
    std::function<void(const QString&)> write_;
    bool isEmpty_ = true;
};

std::unique_ptr<ResultWriter> makeSarifWriter(const ResultOptions& options);

}  // namespace slipway

#pragma once

class QWidget;

namespace slipway {

/// Opens the manual, which is compiled into the program, in a window that can stay open beside the work.
void showManual(QWidget& parent);

}  // namespace slipway

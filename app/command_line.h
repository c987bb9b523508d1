#pragma once

namespace slipway {

/// Runs the command that the arguments name, or else the editor, and returns the exit status.
int runCommandLine(int argc, char** argv);

}  // namespace slipway

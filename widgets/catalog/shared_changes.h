#pragma once

#include "core/sharing/catalog_edits.h"
#include "widgets/controls/task.h"
#include "widgets/editor/definition_ui.h"
#include "widgets/editor/editor.h"

namespace slipway {

// The commands that change what designs share. Where one fails, it tells the designer.

/// Makes `edit`, which leaves a changed definition among the design's own. For one that is shared, the
/// designer says whether that is for everyone or for this design alone. Throws at once what `edit` does.
void changeDefinition(Editor& editor, const CatalogSection& section, const std::string& name,
                      const std::function<void(Document&)>& edit);

/// Keeps definitions that are new among the own of `design`: in the project's catalog, or with no project in
/// the editor's design. The last is then taken up.
void keepNewDefinitions(Editor& editor, const CatalogSection& section, const NewTypes& made);
void addDefinition(Editor& editor, const CatalogSection& section, const std::string& wantedName);
Task<> addTypesFromPictures(Editor& editor, std::vector<std::filesystem::path> pictures);
/// Empty if the designer cancels.
Task<std::vector<std::filesystem::path>> askForPictures(std::filesystem::path folder);
/// Writes them into a catalog, by default the one for new definitions, and makes the copies of their
/// pictures.
SharedEdit sharingNew(const NewTypes& made, const CatalogSection& section,
                      const std::filesystem::path& catalog = {});
void tellOfSkipped(const NewTypes& made);

/// Lists the files that an edit changes, and makes it if the designer agrees. Throws as `ProjectStore::apply`
/// does.
Task<bool> applyAfterPreview(ProjectStore& store, SharedEdit edit, std::filesystem::path folder, QString verb,
                             ProjectStore::Author author = {});

/// Shows the files that it would change first. Returns whether it was renamed.
Task<bool> renameEverywhere(ProjectStore& store, ShownDefinition definition, std::string name,
                            ProjectStore::Author author = {});

using DesignEdit = std::function<Snapshot(const Snapshot&)>;
/// Asks where a catalog or a picture is now, and has the whole project follow. Returns what is left to do to
/// `design` itself, which is unset if nothing is.
Task<DesignEdit> locateFile(ProjectStore& store, Snapshot design, std::filesystem::path lost,
                            ProjectStore::Author author = {});

/// Returns whether the plan could be made and written. If not, it tells the designer why.
bool applyOrComplain(ProjectStore& store, const ProjectStore::Author& author,
                     const std::function<SharedEdit()>& plan);

}  // namespace slipway

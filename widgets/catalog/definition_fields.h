#pragma once

#include "widgets/catalog/key_fields.h"
#include "widgets/editor/definition_ui.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// Its picture, each of its values, and its users' keys. The first section has the title `title`, and starts
/// with `head`.
Form definitionFields(const DefinitionUi& ui, const ShownDefinition& shown, const QString& title,
                      std::vector<Field> head);

/// What the values of a definition are shown with in a form or a table, and how one of them is changed.
ChangeEach<Value> changeOfValue(const ShownDefinition& shown, std::size_t property);
/// The same for its declared properties and other keys.
KeyedRecords keysOf(const ShownDefinition& shown);

/// "built in", or the path of its catalog from the project's folder or the design's.
QString whereKept(const Document& design, const DefinitionFacts& definition);

/// For the inspector, in a frame that says whom a change reaches. Empty for a name that the design does not
/// know.
Form definitionForm(Editor& editor, const DefinitionUi& ui, const std::string& name);

}  // namespace slipway

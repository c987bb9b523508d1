#include "widgets/organize/prefab_shelf.h"

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/grouping.h"
#include "core/document/load.h"
#include "core/sharing/project_designs.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/notes.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

QString entryOf(const Prefab& prefab) {
    return "prefab:" + fromPath(prefab.file);
}

std::string textOf(const Prefab& prefab) {
    return prefab.design->origin.source().text;
}

/// That of the prefab which the things have a copy of, or else that of their group.
QString likelyName(const Document& design, const Members& things, const std::vector<Prefab>& prefabs) {
    QString name;
    for (const Group& group : design.markup.groups) {
        if (!group.members.meets(things)) continue;
        if (const Prefab* prefab = prefabOf(group, design, prefabs)) return toQt(prefab->design->title());
        name = toQt(group.name);
    }
    return name;
}

QString questionOfName(const std::vector<Prefab>& prefabs) {
    constexpr int widestList = 80;
    QStringList names;
    for (const Prefab& prefab : prefabs) names.append(toQt(prefab.design->title()));
    if (names.empty()) return "Its name in the palette:";
    return "Give a new name, or that of a prefab to change:\n" + names.join(", ").left(widestList);
}

}  // namespace

PrefabShelf::PrefabShelf(Editor& editor, const KindUi& ui) : editor_(editor), ui_(ui) {
    connect(&editor.session().store(), &ProjectStore::changed, this, &PrefabShelf::reread);
    connect(&editor.session().store(), &ProjectStore::designSaved, this, &PrefabShelf::reread);
    reread();
}

void PrefabShelf::reread() {
    std::vector<std::string> problems;
    std::vector<Prefab> found = prefabsFor(*editor_.session().document(), problems);
    const bool isSame = std::ranges::equal(found, prefabs_, [](const Prefab& a, const Prefab& b) {
        return a.file == b.file && textOf(a) == textOf(b);
    });
    prefabs_ = std::move(found);
    if (std::exchange(problems_, problems) == problems && isSame) return;
    emit changed();
    // Later, since the canvas may not be there yet.
    QTimer::singleShot(0, this, &PrefabShelf::tellOfNews);
}

void PrefabShelf::tellOfNews() {
    if (const std::size_t count = countOutOfDate()) {
        emit editor_.noticed(toQt(countOf(count, "copy of a prefab is", "copies of prefabs are")) +
                             " out of date. Use Organize → Update the copies.");
    } else if (!problems_.empty()) {
        emit editor_.noticed(toQt(problems_.front()));
    }
}

std::size_t PrefabShelf::countOutOfDate() const {
    const Document& design = *editor_.session().document();
    return static_cast<std::size_t>(std::ranges::count_if(
        design.markup.groups, [&](const Group& group) { return isOutOfDate(group, design, prefabs_); }));
}

void PrefabShelf::addGroupSection(Form& form) {
    const Document& design = *editor_.session().document();
    if (design.markup.groups.empty()) return;
    const Members things = editor_.selectedThings();
    const auto group = std::ranges::find_if(design.markup.groups,
                                            [&](const Group& each) { return each.members.meets(things); });
    if (group == design.markup.groups.end()) return;
    std::vector<Field> fields{Field::note("Name", toQt(group->name))};
    if (const Prefab* prefab = prefabOf(*group, design, prefabs_)) {
        const bool isOld = isOutOfDate(*group, design, prefabs_);
        fields.push_back(
            Field::note("Copy of", toQt(prefab->design->title()) + (isOld ? ", out of date" : "")));
        fields.push_back(
            Field::button(isOld ? "Update the copy" : "Undo its changes", [this] { updateCopies(); }));
        if (things.includes(presentOf(design, group->members)))
            fields.push_back(Field::button("Save it as the prefab…", [this] { saveSelection(); }));
    }
    form.insert(form.begin() + (form.empty() ? 0 : 1), {"Group", fields});
}

std::vector<PaletteEntry> PrefabShelf::palette() const {
    std::vector<PaletteEntry> entries;
    for (const Prefab& prefab : prefabs_) {
        const auto paint = [&ui = ui_, design = prefab.design, picture = std::make_shared<QImage>()](
                               QPainter& painter, QSizeF size) {
            if (picture->isNull()) *picture = thumbnailOf(*ui.makeScene(design), size.toSize(), 2);
            painter.drawImage(QRectF({}, size), *picture);
        };
        const std::string title = prefab.design->title();
        entries.push_back({entryOf(prefab), title.empty() ? fromPath(prefab.file.filename()) : toQt(title),
                           "Prefabs", fromPath(prefab.file), paint});
    }
    return entries;
}

bool PrefabShelf::choose(const QString& entryId) {
    const auto prefab = std::ranges::find(prefabs_, entryId, entryOf);
    if (prefab == prefabs_.end()) return false;
    editor_.finishDrag();
    editor_.takeAsStamp(prefab->pieceFor(*editor_.session().document()));
    return true;
}

Task<> PrefabShelf::saveSelection() {
    Session& session = editor_.session();
    const Snapshot design = session.document();
    const Members things = editor_.selectedThings();
    if (prefabFolderOf(*design).empty())
        co_return emit editor_.noticed(
            "Save the design first. Prefabs go in its project, or else beside it.");
    if (!canKeepMarkup(editor_)) co_return;
    const QString likely = likelyName(*design, things, prefabs_);
    const QString question = questionOfName(prefabs_);
    const std::optional<QString> name = co_await askForText("Save as a prefab", question, likely);
    if (!name || name->isEmpty() || session.document() != design) co_return;

    const auto known = std::ranges::find(prefabs_, name->toStdString(),
                                         [](const Prefab& prefab) { return prefab.design->title(); });
    const std::filesystem::path file =
        known == prefabs_.end() ? prefabFileFor(*design, name->toStdString()) : known->file;
    const std::optional<std::string> before =
        known == prefabs_.end() ? std::nullopt : std::optional(textOf(*known));
    if (!before && isThere(file))
        co_return co_await complain("Save as a prefab",
                                    fromPath(file) + " is there already. Choose another name.");
    if (before && name != likely) {
        const bool isMeant = co_await confirm(
            "Save as a prefab",
            QString("There is a prefab “%1” already. Replace it with the selection?").arg(*name), "Replace");
        if (!isMeant) co_return;
    }
    try {
        SharedEdit edit{.name = "Save the prefab " + name->toStdString()};
        const Snapshot marked = edited(*design, [&](Document& copy) {
            edit.write(file, before, makePrefab(copy, things, name->toStdString(), file));
        });
        session.store().apply(std::move(edit), session.asAuthor());
        reread();
        std::size_t updated = 0;
        session.replace("Save as a prefab", edited(*marked, [&](Document& copy) {
                            updated = slipway::updateCopies(copy, prefabs_);
                        }));
        emit editor_.noticed(
            QString("“%1” is in the palette, under Prefabs.").arg(*name) +
            (updated > 0 ? ' ' + toQt(countOf(updated, "other copy", "other copies")) + " here now match it."
                         : ""));
    } catch (const std::runtime_error&) {
        complainOfFailure("Cannot save the prefab");
    }
}

void PrefabShelf::updateCopies() {
    reread();
    std::size_t updated = 0;
    const Members selected = editor_.selectedThings();
    const Snapshot result = edited(*editor_.session().document(), [&](Document& design) {
        updated = slipway::updateCopies(design, prefabs_, selected);
    });
    if (updated == 0)
        return emit editor_.noticed(
            "No copy of a prefab is out of date. Select one to undo what was changed in it.");
    editor_.selectNone();
    editor_.session().replace("Update the copies", result);
    emit editor_.noticed("Updated " + toQt(countOf(updated, "copy", "copies")) + '.');
}

Task<> PrefabShelf::updateCopiesEverywhere() {
    Session& session = editor_.session();
    reread();
    const auto plan = [folder = prefabFolderOf(*session.document()).parent_path(), own = session.path(),
                       prefabs = prefabs_, projects = session.store().projects()](const Job& job) {
        SharedEdit edit{.name = "Update the copies of prefabs"};
        const auto update = [&](const std::filesystem::path& file, const Snapshot& design) {
            if (isSameFile(file, own) || prefabs.empty() ||
                &design->kind() != &prefabs.front().design->kind())
                return;
            const Snapshot result =
                edited(*design, [&](Document& copy) { slipway::updateCopies(copy, prefabs); });
            if (!result->saysTheSameAs(*design))
                edit.write(file, design->origin.source().text, checkedText(*result));
        };
        if (!folder.empty()) edit.skipped = forEachDesign(folder, *projects, update, job);
        return edit;
    };
    try {
        const std::optional<SharedEdit> edit = co_await resultWithProgress("Looking for copies", plan);
        if (!edit) co_return;
        std::vector<std::string> names;
        for (const FileChange& change : edit->files) names.push_back(change.path.filename().string());
        if (!names.empty()) {
            const QString question =
                "These saved designs have copies that are out of date. What was changed in such a copy is "
                "replaced.\n\n" +
                bulleted(names);
            const bool isMeant = co_await confirm("Update the copies", question, "Update");
            if (!isMeant) co_return;
            const Task<bool> writing = session.store().applyWithProgress(*edit, session.asAuthor());
            const bool isDone = co_await writing;
            if (!isDone) co_return;
        }
        editor_.selectNone();
        if (countOutOfDate() > 0) updateCopies();
        const QString outcome = "Updated " + toQt(countOf(names.size(), "other design")) + '.';
        if (edit->skipped.empty()) co_return emit editor_.noticed(outcome);
        inform("Update the copies", outcome + " These could not be read:", edit->skipped);
    } catch (const std::runtime_error&) {
        complainOfFailure("Cannot update the copies");
    }
}

}  // namespace slipway

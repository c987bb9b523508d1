#include "widgets/project/settings_dialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/project/paths.h"
#include "core/sharing/renaming.h"
#include "widgets/catalog/key_fields.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/form_view.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/project/standards_forms.h"

namespace slipway {
namespace {

using Declared = DeclaredProperty;

/// In the order of the list. A page for each property follows.
enum SettingsPage { GeneralPage, StandardsPage, RulesPage, FirstPropertyPage };

/// Drops what the property's type has no use for, and a default that no longer fits.
void tidyUp(Declared& property) {
    if (property.type != Declared::Type::Enum) property.values.clear();
    if (!property.isNumeric()) property.least = property.most = std::nullopt;
    if (!property.misfitOf(property.defaultValue()).empty()) property.origin.remove("default");
}

class SettingsDialog final : public QDialog {
public:
    SettingsDialog(ProjectStore& store, std::shared_ptr<const Project> project)
        : QDialog(dialogParent()),
          store_(store),
          project_(std::move(project)),
          settings_(project_->settings),
          standards_(*project_, settings_, store.projects()->kinds(), [this] { form_->refreshSoon(); }),
          pages_(new QListWidget),
          form_(new FormView([this] { return form(); })),
          complaint_(plainLabel({}, "error")) {
        setWindowTitle(settings_.origin ? "Project settings" : "New project");
        resize(680, 520);
        if (!settings_.origin) settings_ = {.name = project_->title()};
        firstText_ = settings_.text();
        pages_->setAccessibleName("Settings");
        pages_->setFixedWidth(190);
        complaint_->setWordWrap(true);

        auto* side = new QVBoxLayout;
        side->addWidget(pages_);
        addButton(*side, "New property", "Give designs or their items a field of your game's own.", [this] {
            addProperty();
        })->setAutoDefault(false);
        auto* row = new QHBoxLayout;
        row->addLayout(side);
        row->addWidget(form_, 1);
        auto* column = new QVBoxLayout(this);
        column->addLayout(row, 1);
        column->addWidget(complaint_);
        column->addWidget(makeButtons(*this, settings_.origin ? "Save" : "Create"));

        connect(pages_, &QListWidget::currentRowChanged, form_, &FormView::refreshSoon);
        listPages(0);
    }

    void accept() override {
        pages_->setFocus();  // Leaving a line is what commits it.
        complaint_->clear();
        save();
    }

    void reject() override {
        if (settings_.text() == firstText_) return QDialog::reject();
        discard();
    }

private:
    Task<> save() {
        const auto plan = [project = project_, settings = settings_,
                           projects = store_.projects()](const Job& job) {
            return changingSettings(*project, settings, *projects, job);
        };
        try {
            std::optional<SharedEdit> edit = co_await resultWithProgress("Saving the settings", plan);
            bool isSaved = edit && edit->files.size() <= 1;
            for (const auto& file : standards_.newFiles()) {
                if (edit) edit->write(file.first, std::nullopt, file.second);
            }
            if (isSaved) store_.apply(*edit);
            if (edit && !isSaved)
                isSaved = co_await applyAfterPreview(store_, *edit, edit->reach, "Rename its values too");
            if (isSaved) QDialog::accept();
        } catch (const std::runtime_error& error) {
            const auto isNamed = [&](const Declared& property) {
                return std::string_view(error.what()).find(quote(property.name)) != std::string_view::npos;
            };
            if (const auto named = std::ranges::find_if(settings_.properties, isNamed);
                named != settings_.properties.end())
                pages_->setCurrentRow(static_cast<int>(named - settings_.properties.begin()) +
                                      FirstPropertyPage);
            complaint_->setText(toQt(error.what()));
        }
    }

    Task<> discard() {
        const bool isAgreed = co_await confirm(
            windowTitle(), "Your changes to the settings are not saved yet.", "Discard them");
        if (isAgreed) QDialog::reject();
    }

    void listPages(int current) {
        pages_->clear();
        pages_->addItem(new QListWidgetItem(icon("icons/settings"), "Project"));
        pages_->addItem(new QListWidgetItem(icon("icons/check"), "Standards"));
        pages_->addItem(new QListWidgetItem(icon("icons/warning"), "Rules"));
        for (const Declared& property : settings_.properties)
            pages_->addItem(new QListWidgetItem(icon("icons/catalog"), "Property " + toQt(property.name)));
        pages_->setCurrentRow(current);
    }

    void addProperty() {
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::count(settings_.properties, name, &Declared::name) > 0;
        };
        using enum Declared::Holder;
        settings_.properties.push_back(
            {.name = freeName("unnamed", isTaken), .holders = {Module, Part, Entity}});
        listPages(pages_->count());
        form_->startTypingIn("Name");
    }

    Form form() {
        const int page = pages_->currentRow();
        if (page >= FirstPropertyPage)
            return propertyForm(static_cast<std::size_t>(page - FirstPropertyPage));
        return page == StandardsPage ? standards_.standards()
               : page == RulesPage   ? standards_.rules()
                                     : projectForm();
    }

    Form projectForm() {
        Form form{{"Project", {Field::note("Folder", fromPath(project_->folder()))}}};
        addFields(
            form, "Project", projectTable(), {&settings_},
            [this](const QString&, const std::function<void(ProjectSettings&)>& edit) { edit(settings_); },
            [](const std::string& path, Property& property) {
                if (path == "locked" || path == "closed") property.label.clear();
            });
        for (const Kind* kind : store_.projects()->kinds())
            form.push_back(catalogsSection(std::string(kind->id)));
        form.push_back({{},
                        {Field::note({},
                                     "A name is looked up in the catalogs in their order. A kind that has "
                                     "none gets one with its first type.")}});
        return form;
    }

    Section catalogsSection(const std::string& kind) {
        Section section{toQt(capitalized(kind)) + " catalogs"};
        const std::vector<std::string>& paths = settings_.catalogs[kind];
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const auto set = [this, kind, i](const std::string& path) {
                settings_.catalogs[kind][i] = path;
                std::erase(settings_.catalogs[kind], "");
            };
            const auto raise = [this, kind, i] {
                std::swap(settings_.catalogs[kind][i], settings_.catalogs[kind][i - 1]);
            };
            Field field = Field::text(QString("File %1").arg(i + 1), paths[i], set)
                              .withHelp("From the project's folder.");
            field.extras = {{"Move it up", "icons/raise", i > 0 ? std::function(raise) : nullptr},
                            {"Unlink it", "icons/close", [set] { set({}); }}};
            section.fields.push_back(std::move(field));
        }
        section.fields.push_back(Field::button("Add " + toQt(withArticle(kind)) + " catalog…",
                                               [this, kind] { addCatalog(kind); }));
        return section;
    }

    Task<> addCatalog(std::string kind) {
        const std::filesystem::path file =
            co_await askForPath("Add a catalog", fromPath(project_->folder()), "Catalogs (*.json)");
        if (!file.empty()) settings_.catalogs[kind].push_back(linkTo(file, project_->folder()));
        form_->refreshSoon();
    }

    Form propertyForm(std::size_t index) {
        const Declared& property = settings_.properties[index];
        const auto rename = [this, index](const std::string& name) {
            if (name == settings_.properties[index].name) return;
            if (name.empty() || std::ranges::count(settings_.properties, name, &Declared::name) > 0)
                throw InvalidInput("It needs a name that no other has.");
            settings_.properties[index].name = name;
            pages_->item(static_cast<int>(index) + FirstPropertyPage)->setText(toQt(name));
        };
        const auto change = [this, index](const QString&, const std::function<void(Declared&)>& edit) {
            edit(settings_.properties[index]);
            tidyUp(settings_.properties[index]);
        };
        Form form{{"Property",
                   {Field::text("Name", property.name, rename)
                        .withHelp("Its key in the files. A new name goes into all designs and catalogs too, "
                                  "after a preview.")}}};
        addFields(form, "Property", declaredPropertyTable(), {&property}, change,
                  [&](const std::string& path, Property& field) {
                      const bool isUnused = (path == "values" && property.type != Declared::Type::Enum) ||
                                            ((path == "min" || path == "max") && !property.isNumeric());
                      if (isUnused) field.label.clear();
                      if (path == "values") field.placeholder = "such as: red, green, blue";
                      if (path == "on") field.section = "Where it applies";
                  });
        if (property.described().target == Property::Target::None &&
            (property.type != Declared::Type::Enum || !property.values.empty()))
            std::ranges::move(defaultFields(index), std::back_inserter(form.front().fields));
        form.back().fields.push_back(
            Field::button("Remove the property", [this, index] {
                settings_.properties.erase(settings_.properties.begin() + static_cast<std::ptrdiff_t>(index));
                listPages(index > 0 ? static_cast<int>(index) + FirstPropertyPage - 1 : GeneralPage);
            }).withHelp("Its values stay in the designs, as keys of your own."));
        return form;
    }

    /// The default is a value of the property, under the key "default".
    std::vector<Field> defaultFields(std::size_t index) {
        Declared asKey = settings_.properties[index];
        asKey.name = "default";
        asKey.description = "What a design or an item has until it is given a value.";
        Form form;
        addKeyFields(
            form, {.origins = {&asKey.origin},
                   .change =
                       [this, index](const QString&, const std::function<void(std::size_t, Origin&)>& edit) {
                           edit(0, settings_.properties[index].origin);
                           form_->refreshSoon();
                       },
                   .isSlipways = [](std::string_view) { return true; },
                   .declared = {&asKey}});
        return form.front().fields;
    }

    ProjectStore& store_;
    std::shared_ptr<const Project> project_;
    ProjectSettings settings_;
    StandardsForms standards_;
    std::string firstText_;
    QListWidget* pages_;
    FormView* form_;
    QLabel* complaint_;
};

}  // namespace

Task<bool> editProjectSettings(ProjectStore& store, std::filesystem::path file) {
    std::shared_ptr<const Project> project = loadProject(file, store.projects()->kinds());
    if (project->problem && isThere(file)) {
        co_await complain("Project settings",
                          QString("%1 cannot be read, so it has to be mended in a text editor.\n\n%2")
                              .arg(fromPath(file), toQt(project->problem->withPosition())));
        co_return false;
    }
    SettingsDialog dialog(store, project);
    co_return co_await ask(dialog);
}

}  // namespace slipway

package decode

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// A cfggen project keeps all of a game's tables in one tree of folders: some as sheets, and some as one JSON
// file for each record, in a folder named _table or _module_table.

// recordFolder is a folder whose name starts with _. At most one of its tables is set.
type recordFolder struct {
	name string
	// table is named exactly, prefixed after a module, and misspelled nearly.
	table, prefixed, misspelled *kinds.Field
	// foreign is set once the folder has proved to hold another system's table.
	foreign bool
}

func (r *Reader) recordFolder(name string) *recordFolder {
	base := filepath.Base(name)
	f := &recordFolder{name: name, table: kinds.Config.Field(base)}
	for i := 1; i < len(base) && f.table == nil && f.prefixed == nil; i++ {
		if base[i] == '_' {
			f.prefixed = kinds.Config.Field(base[i:])
		}
	}
	if nearest, likely := r.faults.Nearest(base[1:], fieldNames(kinds.Config)); likely && f.table == nil && f.prefixed == nil {
		f.misspelled = kinds.Config.Field(nearest)
	}
	return f
}

// onlyOurs is true of a table whose name no other system of a game would use, as one might "status".
func onlyOurs(table *kinds.Field) bool { return slices.Contains(ourTables, table.Name()) }

var ourTables = []string{
	"ai_archetype", "ai_behavior", "ai_behavior_group", "ai_goal_generator", "ai_goal_definition", "shared_ai_task",
	"ai_behavior_modifier", "ai_team", "global_ai_settings", "htn_domain",
}

// inFolder reads one document of a record folder: as a record, as tables, or not at all.
func (r *Reader) inFolder(f *recordFolder, document *syntax.Node) {
	// cfggen writes the type of every record, and a file of tables has none.
	typed := typeOf(document) != nil
	r.cfggen = r.cfggen || typed
	isTable := func(e syntax.Entry) bool { return kinds.Config.Field(e.Key.Text) != nil }
	hasTable := slices.ContainsFunc(document.Entries, isTable)
	onlyTables := hasTable && !slices.ContainsFunc(meaningful(document), func(e syntax.Entry) bool { return !isTable(e) })
	switch named := cmp.Or(f.table, f.misspelled); {
	case !typed && onlyTables && named != nil && !fits(named, document):
		r.tables(document)
	case f.table != nil:
		r.table(f.table, document.Pos, document)
	case f.prefixed != nil && (typed || !hasTable) && (onlyOurs(f.prefixed) || fits(f.prefixed, document)):
		r.table(f.prefixed, document.Pos, document)
	case f.misspelled != nil && (!typed || onlyOurs(f.misspelled) && fits(f.misspelled, document)):
		r.faults.Add(startOf(f.name), "%s", r.faults.Unknown("table", filepath.Base(f.name)[1:], f.misspelled.Names))
		r.table(f.misspelled, document.Pos, document)
	case typed && (!hasTable || strings.Contains(typeOf(document).Text, ".")):
		f.foreign = true
		r.documents--
		r.origin.Skipped.Add(startOf(f.name), "this folder is skipped: it holds the table %s, which is not Throng's", describe(typeOf(document)))
	default:
		r.tables(document)
	}
}

// fits reports whether a list table has a field for every key of a record.
func fits(table *kinds.Field, record *syntax.Node) bool {
	k := kinds.RecordOf(table)
	return k != nil && !slices.ContainsFunc(meaningful(record), func(e syntax.Entry) bool { return k.Field(e.Key.Text) == nil })
}

func startOf(file string) source.Pos { return source.Pos{File: file, Line: 1, Column: 1} }

var sheetExtensions = []string{".csv", ".xlsx", ".xls"}

// sheetName takes the table from the name of a sheet, which may go on with a part's number or a Chinese title.
var sheetName = regexp.MustCompile(`^(.*?)(_\d+)?(_?\p{Han}.*|\..*)$`)

// checkSheets reports the sheets of a folder, none of which is read: where a field lies in its columns is
// known only to the project's own schema.
func (r *Reader) checkSheets(root string) {
	for _, file := range r.sheets {
		name := sheetName.FindStringSubmatch(filepath.Base(file))[1]
		switch table := kinds.Config.Field(name); {
		case table != nil && onlyOurs(table) && r.cfggen && r.origin.Root.Child(table.Name()) == nil:
			r.giveUp(file, "the table %s is in a sheet, which Throng cannot read; export it as JSON with: %s", table.Name(), exportCommand(root, file, name))
		case table != nil && (onlyOurs(table) || r.cfggen):
			r.origin.Skipped.Add(startOf(file), "this sheet is skipped, so a change to it counts only once it is exported with: %s", exportCommand(root, file, name))
		case r.cfggen:
			r.origin.Skipped.Add(startOf(file), "this sheet is skipped: Throng has no table %s, and reads no sheets", source.Quote(name))
		}
	}
}

// unsafeInCommand keeps a folder's name from adding to a command that someone will paste.
var unsafeInCommand = regexp.MustCompile(`[^\w.]`)

// exportCommand names a table as cfggen does, after the folders that lead to it.
func exportCommand(root, file, table string) string {
	var names []string
	if folder, err := filepath.Rel(root, filepath.Dir(file)); err == nil && folder != "." {
		for module := range strings.SplitSeq(filepath.ToSlash(folder), "/") {
			module, _, _ = strings.Cut(hanTitle.ReplaceAllString(module, ""), ".")
			names = append(names, module)
		}
	}
	full := unsafeInCommand.ReplaceAllString(strings.ToLower(strings.Join(append(names, table), ".")), "_")
	return "java -jar cfggen.jar -datadir . -gen json,tables=" + full + " (run in the project's folder)"
}

var hanTitle = regexp.MustCompile(`_?\p{Han}.*`)

// noteFile keeps track of the files of a folder that are not configs.
func (r *Reader) noteFile(name string) {
	switch extension := strings.ToLower(path.Ext(name)); {
	case extension == ".cfg":
		r.cfggen = r.cfggen || strings.EqualFold(filepath.Base(name), "config.cfg")
	case slices.Contains(sheetExtensions, extension):
		r.sheets = append(r.sheets, name)
	}
}

// entryMap turns a map as cfggen writes it, a list of {$type: $entry, key, value}, into a mapping.
// Anything else stays as it is.
func (r *Reader) entryMap(n *syntax.Node, place *source.Place) *syntax.Node {
	isEntry := func(item *syntax.Node) bool { return typeOf(item) != nil && typeOf(item).Text == "$entry" }
	if !slices.ContainsFunc(n.Items, isEntry) {
		return n
	}
	mapping, seen := &syntax.Node{Pos: n.Pos, Form: syntax.Mapping}, map[string]bool{}
	for _, item := range n.Items {
		key, value := item.Get("key"), item.Get("value")
		switch {
		case !isEntry(item) || key == nil || key.Form != syntax.Scalar || value == nil || len(meaningful(item)) != 2:
			r.fault(item.Pos, place, "each item of this map must be an $entry with a name as its key, and a value")
		case seen[key.Text]:
			r.fault(key.Pos, place, "duplicate key %s", describe(key))
		default:
			seen[key.Text] = true
			mapping.Entries = append(mapping.Entries, syntax.Entry{Key: key, Value: value})
		}
	}
	return mapping
}

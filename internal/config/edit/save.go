package edit

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// ErrConflict is the error for a file that is not as the edit found it.
var ErrConflict = errors.New("the config has been changed elsewhere")

// Diff is the files that differ between two documents, by their paths.
type Diff map[string]versions

// versions are the contents of a file. nil stands for no file.
type versions struct{ before, after []byte }

// DiffTo compares the document with a later one.
func (d *Document) DiffTo(next *Document) Diff {
	diff := Diff{}
	for _, f := range slices.Concat(d.Files, next.Files) {
		if v := (versions{d.contents[f.path], next.contents[f.path]}); !sameData(v.before, v.after) {
			diff[f.path] = v
		}
	}
	return diff
}

// Reversed is the diff that undoes this one.
func (diff Diff) Reversed() Diff {
	reversed := Diff{}
	for path, v := range diff {
		reversed[path] = versions{v.after, v.before}
	}
	return reversed
}

// Overlaps reports whether two diffs have a file in common.
func (diff Diff) Overlaps(other Diff) bool {
	for path := range diff {
		if _, both := other[path]; both {
			return true
		}
	}
	return false
}

// Size is the number of bytes that the diff holds.
func (diff Diff) Size() (size int) {
	for _, v := range diff {
		size += len(v.before) + len(v.after)
	}
	return size
}

// Patched is the document with a diff applied, which must start from its files as they are.
func (d *Document) Patched(diff Diff) (*Document, error) {
	changed := map[string][]byte{}
	for path, v := range diff {
		if !sameData(d.contents[path], v.before) {
			return nil, ErrConflict
		}
		changed[path] = v.after
	}
	return d.with(changed)
}

// Save writes the files, each by renaming a whole new one over it. If one is not as the diff found it, or cannot be
// written, all stay as they were.
func (diff Diff) Save() error {
	var staged []stagedFile
	defer func() {
		for _, s := range staged {
			os.Remove(s.temporary) // it is gone if all went well
		}
	}()
	for _, path := range slices.Sorted(maps.Keys(diff)) {
		s, err := stage(path, diff[path].after)
		staged = append(staged, s)
		if err != nil {
			return fmt.Errorf("cannot save %s: %w", path, err)
		}
	}
	// This comes last, so that another program has the least time to save unseen.
	for path, v := range diff {
		if now, err := os.ReadFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		} else if !sameData(now, v.before) {
			return ErrConflict
		}
	}
	done := Diff{}
	for _, s := range staged {
		if err := s.commit(); err != nil {
			return errors.Join(fmt.Errorf("cannot save %s: %w", s.path, err), done.Reversed().Save())
		}
		done[s.path] = diff[s.path]
	}
	return nil
}

// stagedFile is ready to take the place of target, which is the file that path links to. With no temporary, path is to go.
type stagedFile struct{ path, target, temporary string }

func (s stagedFile) commit() error {
	if s.temporary == "" {
		return os.Remove(s.path)
	}
	return os.Rename(s.temporary, s.target)
}

func stage(path string, data []byte) (s stagedFile, err error) {
	s.path = path
	if data == nil {
		return s, nil
	}
	if s.target, err = followLinks(path); err != nil {
		return s, err
	}
	// A rename would also replace a file that is locked, as version control locks those that are not checked out.
	mode := fs.FileMode(0o666)
	info, err := os.Stat(s.target)
	if err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return s, errors.New("the file is read-only")
		}
	}
	// A folder's reader passes over a name that starts with a dot.
	s.temporary = filepath.Join(filepath.Dir(s.target), ".throng-"+rand.Text())
	file, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return s, err
	}
	_, err = file.Write(data)
	if info != nil && err == nil {
		err = file.Chmod(mode) // the umask does not apply to a file that was there
	}
	return s, errors.Join(err, file.Sync(), file.Close())
}

// followLinks is the file that a path leads to, which need not exist.
func followLinks(path string) (string, error) {
	for range 255 {
		folder, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, filepath.Base(path))
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if path = link; !filepath.IsAbs(link) {
			path = filepath.Join(folder, link)
		}
	}
	return "", errors.New("too many links")
}

package toolchain

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"
)

const (
	cachePrefix = "std-"
	cacheLife   = 30 * 24 * time.Hour
)

// cacheDir returns the folder for what this build of weld learns about the
// toolchain with the given identity, or "" if there is none.
func cacheDir(identity ...string) string {
	root := os.Getenv("WELD_CACHE")
	if root == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return ""
		}
		root = filepath.Join(user, "weld")
	}
	executable, err := os.Executable()
	if err != nil {
		return ""
	}
	build, err := os.Stat(executable)
	if err != nil {
		return ""
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %d %d", identity, build.Size(), build.ModTime().UnixNano()))
	return filepath.Join(root, fmt.Sprintf("%s%x", cachePrefix, sum[:12]))
}

// Cached returns what compute returns, and remembers it on disk. The result must
// depend on nothing but the key, the toolchain and weld's own build.
//
// A cache that is damaged, unwritable or being written costs only time.
func (t *Toolchain) Cached(key string, compute func() ([]byte, error)) ([]byte, error) {
	if data, ok := t.read(key); ok {
		return data, nil
	}
	data, err := compute()
	if err == nil {
		t.write(key, data)
	}
	return data, err
}

func (t *Toolchain) entry(key string) string {
	sum := sha256.Sum256([]byte(key))
	return filepath.Join(t.cache, fmt.Sprintf("%x", sum[:12]))
}

// checksum covers the entry's name too, so that a misplaced entry is a miss.
func (t *Toolchain) checksum(key string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(filepath.Base(t.cache)+key)), crc32.IEEETable, data)
}

func (t *Toolchain) read(key string) ([]byte, bool) {
	if t.cache == "" {
		return nil, false
	}
	entry, err := os.ReadFile(t.entry(key))
	if err != nil || len(entry) < crc32.Size {
		return nil, false
	}
	data := entry[crc32.Size:]
	return data, binary.BigEndian.Uint32(entry) == t.checksum(key, data)
}

func (t *Toolchain) write(key string, data []byte) {
	if t.cache == "" {
		return
	}
	if _, err := os.Stat(t.cache); err != nil {
		removeStale(filepath.Dir(t.cache))
	}
	// A reader that sees half of this write finds that the checksum differs.
	if os.MkdirAll(t.cache, 0o755) == nil {
		_ = os.WriteFile(t.entry(key), append(binary.BigEndian.AppendUint32(nil, t.checksum(key, data)), data...), 0o644)
	}
}

// removeStale removes the folders of builds and toolchains that are long gone.
func removeStale(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		var sum []byte
		if _, err := fmt.Sscanf(entry.Name(), cachePrefix+"%x", &sum); err != nil || len(sum) != 12 {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > cacheLife {
			_ = os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
}

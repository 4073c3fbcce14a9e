package render

import (
	"strings"

	"example.com/weld/internal/cache"
)

// A Memo names the cache entry that holds what gofmt made of the blocks of a program's last
// bundle. An edit changes few of them. The zero Memo keeps nothing.
type Memo struct {
	Cache cache.Cache
	Key   string
}

// separator follows each block and each result in the entry. Go source cannot hold it.
const separator = "\x00"

// maxUnstoredBlocks is how many blocks are quicker to format again than the entry is to write.
const maxUnstoredBlocks = 2

// fill gives the blocks the formatted code that is known, and returns how many are left.
func (m Memo) fill(blocks []*block) (unknown int) {
	data, _ := m.Cache.Get(m.Key)
	formatted := map[string]string{}
	for fields := strings.Split(string(data), separator); len(fields) > 1; fields = fields[2:] {
		formatted[fields[0]] = fields[1]
	}
	for _, b := range blocks {
		if b.formatted = formatted[b.code]; b.formatted == "" {
			unknown++
		}
	}
	return unknown
}

func (m Memo) store(blocks []*block) {
	var data []byte
	for _, b := range blocks {
		data = append(data, b.code+separator+b.formatted+separator...)
	}
	m.Cache.Put(m.Key, data)
}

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

// load returns the formatted code for the code of each block.
func (m Memo) load() map[string]string {
	data, _ := m.Cache.Get(m.Key)
	formatted := map[string]string{}
	for fields := strings.Split(string(data), separator); len(fields) > 1; fields = fields[2:] {
		formatted[fields[0]] = fields[1]
	}
	return formatted
}

func (m Memo) store(blocks []*block) {
	var data []byte
	for _, b := range blocks {
		data = append(data, b.code+separator+b.formatted+separator...)
	}
	m.Cache.Put(m.Key, data)
}

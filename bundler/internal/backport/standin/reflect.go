package standin

import "reflect"

func reflectTypeFor[T any]() reflect.Type { return reflect.TypeOf((*T)(nil)).Elem() }

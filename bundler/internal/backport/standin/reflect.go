package standin

import "reflect"

// ReflectTypeFor stands in for reflect.TypeFor.
func ReflectTypeFor[T any]() reflect.Type { return reflect.TypeOf((*T)(nil)).Elem() }

package browse

import "testing"

func TestADotInANameIsNotAnExtension(t *testing.T) {
	for typed, want := range map[string]string{
		"plain": "plain.png", "Lesson 1.2": "Lesson 1.2.png", "Dr. Jones": "Dr. Jones.png", ` "a b.TIF" `: "a b.TIF", "a.jpg": "a.jpg",
	} {
		if e, _ := Resolve(t.TempDir(), typed, ".png"); e.Name != want {
			t.Errorf("%q is %q, want %q", typed, e.Name, want)
		}
	}
}

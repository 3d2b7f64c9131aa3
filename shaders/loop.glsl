{{template "header.glsl" .}}
// One item's small loop, with its state in registers.
void main() {
	if (thread() >= THREADS) return;
	int item = thread();
	{{.Setup}}
	for (int j = BEGIN; j < END; j++) {
		{{.Body}}
	}
	{{.Result}}
}

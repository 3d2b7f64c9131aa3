{{template "header.glsl" .}}
const ivec2 IMAGE = ivec2({{.Filter.Width}}, {{.Filter.Height}});
const int PIXELS = IMAGE.x * IMAGE.y, SIDE = {{.Filter.Side}}, IN = {{.Filter.In}}, OUT = {{.Filter.Out}};

// Four channels from o on. Past the last channel it repeats, and is not stored.
#define FOUR(a, row, o) vec4(AT(a, row + min(o, OUT - 1)), AT(a, row + min(o + 1, OUT - 1)), AT(a, row + min(o + 2, OUT - 1)), AT(a, row + min(o + 3, OUT - 1)))

// Where a tap of the window reads, or -1 in the padding.
int source(int pixel, int tap) {
	ivec2 p = ivec2(pixel % IMAGE.x + tap % SIDE, pixel / IMAGE.x + tap / SIDE) - SIDE / 2;
	return all(greaterThanEqual(p, ivec2(0))) && all(lessThan(p, IMAGE)) ? (p.y * IMAGE.x + p.x) * IN : -1;
}

// Some output channels of one pixel. Neighboring threads take the same channels
// of neighboring pixels, so they read the same weights.
void main() {
	if (thread() >= THREADS) return;
	int pixel = thread() % PIXELS, item = thread() / PIXELS % ITEMS;
	int first = {{if .Baked}}0{{else}}thread() / PIXELS / ITEMS * {{.Outs}}{{end}};
	{{- range .Fours}}
	vec4 sum{{.}} = FOUR({{$.Bias}}, 0, first + {{.}});
	{{- end}}
	int at;
	float x;
{{- if .Baked}}
	// The weights of a small, frozen filter are constants.
	{{- range $tap, $channels := .Baked}}
	at = source(pixel, {{$tap}});
	{{- range $c, $products := $channels}}
	x = AT({{$.Src}}, max(at, 0) + {{$c}}); x = at < 0 ? 0.0 : x; {{$products}}
	{{- end}}
	{{- end}}
{{- else}}
	for (int tap = 0; tap < SIDE * SIDE; tap++) {
		at = source(pixel, tap);
		for (int c = 0; c < IN && at >= 0; c++) {
			x = AT({{.Src}}, at + c);
			{{- range .Fours}}
			sum{{.}} += x * FOUR({{$.Weights}}, (tap * IN + c) * OUT, first + {{.}});
			{{- end}}
		}
	}
{{- end}}
	{{- range $o := .Fours}}
	{{- if $.Filter.Rectify}}
	sum{{$o}} = mix(sum{{$o}}, vec4(0), lessThan(sum{{$o}}, vec4(0)));
	{{- end}}
	{{- range $k := 4}}
	if (first + {{$o}} + {{$k}} < OUT) AT({{$.Dst}}, pixel * OUT + first + {{$o}} + {{$k}}) = sum{{$o}}[{{$k}}];
	{{- end}}
	{{- end}}
}

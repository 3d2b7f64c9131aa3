# Debian's names for what Gio and OpenGL need to build, and what the tests need to run.
BUILD_PACKAGES := gcc pkg-config libwayland-dev libx11-dev libx11-xcb-dev libxkbcommon-x11-dev libgles2-mesa-dev \
	libegl1-mesa-dev libffi-dev libxcursor-dev libxfixes-dev libvulkan-dev libgl1-mesa-dev libgl1-mesa-dri libegl-mesa0
TEST_PACKAGES := xvfb xauth xdotool
DOC_PACKAGES := imagemagick
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: run build test lint bench pictures

run: build
	./trompe

build:
	@.ci/install $(BUILD_PACKAGES)
	go build -o trompe .

test: lint
	go test ./...

lint:
	@.ci/install $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	$(LINT) run

bench: build
	./trompe bench

pictures: build
	@.ci/install $(TEST_PACKAGES) $(DOC_PACKAGES)
	xvfb-run -a -s '-screen 0 1280x720x24' docs/gen/pictures

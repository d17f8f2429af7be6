# The static and shared library, and installing.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
OBJCOPY ?= objcopy
# Raised when a program built against an older duovue.h would no longer work.
ABI := 1

.PHONY: install uninstall

SHARED := $(if $(FOR_MACOS),libduovue.dylib,libduovue.so)
SHARED_WITH_ABI := $(if $(FOR_MACOS),libduovue.$(ABI).dylib,libduovue.so.$(ABI))

all: $(BUILD)/libduovue.a $(BUILD)/$(SHARED)

# An archive has no hidden symbols of its own, so the objects are merged and those symbols made local.
# Apple's linker does that as it merges.
$(BUILD)/libduovue.a: $(LIBRARY_OBJECTS)
	@$(CC) $(ALL_CFLAGS) -r -nostdlib $^ -o $(BUILD)/obj/duovue.o
	$(if $(FOR_MACOS),,$(OBJCOPY) --localize-hidden $(BUILD)/obj/duovue.o)
	@rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/duovue.o

$(BUILD)/libduovue.so: $(BUILD)/libduovue.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -shared -Wl,-soname,libduovue.so.$(ABI) $(BUILD)/obj/duovue.o $(LIBRARY_LIBS) -o $@

$(BUILD)/libduovue.dylib: $(LIBRARY_OBJECTS)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -shared -Wl,-install_name,$(LIBDIR)/$(SHARED_WITH_ABI) $^ $(LIBRARY_LIBS) -o $@

install: all ## install under PREFIX (/usr/local), staged in DESTDIR
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/include" "$(DESTDIR)$(LIBDIR)/pkgconfig" \
	  "$(DESTDIR)$(PREFIX)/share/duovue"
	install -m 755 $(BUILD)/duovue "$(DESTDIR)$(PREFIX)/bin/duovue"
	install -m 644 include/duovue.h "$(DESTDIR)$(PREFIX)/include/duovue.h"
	install -m 644 $(BUILD)/libduovue.a "$(DESTDIR)$(LIBDIR)/libduovue.a"
	install -m 755 $(BUILD)/$(SHARED) "$(DESTDIR)$(LIBDIR)/$(SHARED_WITH_ABI)"
	ln -sf $(SHARED_WITH_ABI) "$(DESTDIR)$(LIBDIR)/$(SHARED)"
	{ printf 'prefix=%s\nlibdir=%s\nversion=%s\n' "$(PREFIX)" "$(LIBDIR)" "$(VERSION)"; \
	  cat tools/library/duovue.pc.in; } > "$(DESTDIR)$(LIBDIR)/pkgconfig/duovue.pc"
	cp -R fixtures "$(DESTDIR)$(PREFIX)/share/duovue/"

uninstall: ## remove what `install` put in place
	rm -f "$(DESTDIR)$(PREFIX)/bin/duovue" "$(DESTDIR)$(PREFIX)/include/duovue.h" \
	  "$(DESTDIR)$(LIBDIR)"/libduovue.* "$(DESTDIR)$(LIBDIR)/pkgconfig/duovue.pc"
	rm -rf "$(DESTDIR)$(PREFIX)/share/duovue"

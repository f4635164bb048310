project('checkers', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.crownhead.Checkers'
resource_path = '/' + app_id.replace('.', '/')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
datadir = prefix / get_option('datadir')
pkgdatadir = datadir / meson.project_name()

# As system headers, so that warnings and linters speak of this project alone.
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
math_dep = cc.find_library('m', required: false)
if get_option('app')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
endif

warnings = [
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wno-missing-field-initializers',
  '-Wno-unused-parameter',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
]
foreach native : meson.is_cross_build() ? [false, true] : [false]
  add_project_arguments(meson.get_compiler('c', native: native).get_supported_arguments(warnings),
    language: 'c',
    native: native,
  )
endforeach

config = configuration_data()
config.set('_GNU_SOURCE', true)
config.set_quoted('APP_ID', app_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('PKGDATADIR', pkgdatadir)
config.set_quoted('RESOURCE_PATH', resource_path)
config.set_quoted('SCHEMADIR', datadir / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

project_includes = include_directories('.', 'src')

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

(function_declaration name: (_) @name) @function
(method_declaration name: (_) @name) @function

(type_spec name: (_) @name) @value
(const_spec name: (_) @name) @value
(source_file (var_declaration (var_spec name: (_) @name) @value))

(import_spec) @import

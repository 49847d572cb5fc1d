; Shared by JavaScript, TypeScript and TSX. The captures are explained in ../declarations.ts.
[
  (function_declaration) (generator_function_declaration) (function_expression) (generator_function)
  (arrow_function) (method_definition) (class_static_block)
] @scope
[(class_body) (object)] @scope.members

(function_declaration name: (_) @name) @value
(generator_function_declaration name: (_) @name) @value
(class_declaration name: (_) @name) @value
(function_expression name: (_) @name)
(generator_function name: (_) @name)
(class name: (_) @name)
(variable_declarator name: (identifier) @name value: (_)? @value)
(variable_declarator
  name: (object_pattern [
    (shorthand_property_identifier_pattern) @name @key
    (pair_pattern key: (property_identifier) @key value: (identifier) @name)
  ])
  value: (_) @from)
(shorthand_property_identifier_pattern) @name
(pair_pattern value: (identifier) @name)
(array_pattern (identifier) @name)
(rest_pattern (identifier) @name)
(assignment_pattern left: (identifier) @name)
(arrow_function parameter: (_) @name)
(catch_clause parameter: (identifier) @name)
(for_in_statement left: (identifier) @name)
(assignment_expression left: (identifier) @reassigned)
(augmented_assignment_expression left: (identifier) @reassigned)

(method_definition name: (_) @member) @value
(pair key: (_) @member value: (_) @value)
(shorthand_property_identifier) @member @value
(object (spread_element) @open.members)
(assignment_expression left: (member_expression object: (_) @owner property: (_) @assigned) right: (_) @value)
(augmented_assignment_expression left: (member_expression property: (_) @assigned))
(assignment_expression left: (subscript_expression index: (string (string_fragment) @assigned)))
((property_identifier) @open.classes
  (#any-of? @open.classes "prototype" "setPrototypeOf" "defineProperty" "defineProperties"))
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments . [(this) (identifier)]))
  @open.classes (#eq? @_method "assign"))
(assignment_expression left: (subscript_expression object: (this)) right: [(arrow_function) (function_expression)])
  @open.classes
(assignment_expression left: (subscript_expression object: (identifier))) @open.objects
(with_statement) @open

(import_statement source: (string (string_fragment) @source))
(import_statement (import_clause (identifier) @name @default) source: (string (string_fragment) @source))
(import_statement (import_clause (namespace_import (identifier) @name)) source: (string (string_fragment) @source))
(import_statement
  (import_clause (named_imports [
    (import_specifier name: (_) @key @name !alias)
    (import_specifier name: (_) @key alias: (_) @name)
  ]))
  source: (string (string_fragment) @source))
(call_expression function: [(identifier) (import)] @_load arguments: (arguments . (string (string_fragment) @source))
  (#any-of? @_load "require" "import"))

(program (export_statement declaration: (_) @exported) @_all (#not-match? @_all "(^|\\n)export\\s+default\\b"))
(program (export_statement "default" @export [declaration: (_) value: (_)] @value))
(program (export_statement
  (export_clause [(export_specifier name: (_) @export @value !alias) (export_specifier name: (_) @value alias: (_) @export)])
  !source))
(export_statement
  (export_clause [(export_specifier name: (_) @export @key !alias) (export_specifier name: (_) @key alias: (_) @export)])
  source: (string (string_fragment) @source))
(export_statement (namespace_export (_) @export) source: (string (string_fragment) @source))
(export_statement "*" source: (string (string_fragment) @source @star))

; CommonJS. A mention of the export object that none of these explains can add any name to it.
((identifier) @exports (#eq? @exports "exports"))
((member_expression object: (identifier) @_module) @exports (#eq? @_module "module") (#eq? @exports "module.exports"))
(assignment_expression left: (member_expression) @exports.explained @whole right: (_) @value
  (#eq? @whole "module.exports"))
(assignment_expression left: (member_expression object: (_) @exports.explained property: (_) @export) right: (_) @value
  (#any-of? @exports.explained "exports" "module.exports"))
(member_expression object: [(identifier) (member_expression)] @exports.explained
  (#any-of? @exports.explained "exports" "module.exports"))

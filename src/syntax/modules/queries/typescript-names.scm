[
  (function_signature) (method_signature) (abstract_method_signature) (call_signature) (construct_signature)
  (function_type) (constructor_type) (enum_body)
] @scope
(internal_module body: (_) @scope)
(module body: (_) @scope)
(ambient_declaration (statement_block) @scope) @open.globals

(abstract_class_declaration name: (_) @name) @value
(function_signature name: (_) @name) @definition
(interface_declaration name: (_) @name)
(type_alias_declaration name: (_) @name)
(enum_declaration name: (_) @name)
(enum_assignment name: (_) @name)
(internal_module name: [(identifier) @name (nested_identifier object: (_) @name)])
(module name: (identifier) @name)
(import_alias . (identifier) @name)
(import_require_clause (identifier) @name source: (string (string_fragment) @source))
(type_parameter name: (_) @name)
(variable_declarator name: (identifier) @name type: (_) @type)
(required_parameter pattern: (identifier) @name type: (_)? @type)
(optional_parameter pattern: (identifier) @name type: (_)? @type)

(public_field_definition name: (_) @member type: (_)? @type value: (_)? @value)
(class_body [(method_signature name: (_) @member) (abstract_method_signature name: (_) @member)] @definition)
(class_body (index_signature) @open.members)
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @assigned type: (_)? @type)
(optional_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @assigned)

(export_statement "=") @open
(export_statement (import_alias)) @open

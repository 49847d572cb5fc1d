; Shared by JavaScript, TypeScript and TSX.
(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(method_definition name: (_) @name) @function
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression) (generator_function)]) @function
(pair key: (_) @name value: [(arrow_function) (function_expression)]) @function
(assignment_expression left: (_) @name right: [(arrow_function) (function_expression)]) @function
(export_statement value: [(arrow_function) (function_expression)]) @function

; A route or a test is known by its first argument: `app.get("/users", () => {})`.
(call_expression arguments: (arguments . (string (string_fragment) @name) [(arrow_function) (function_expression)] .)) @function

(class_declaration name: (_) @name) @container

(program (lexical_declaration (variable_declarator name: (identifier) @name) @value))
(program (export_statement (lexical_declaration (variable_declarator name: (identifier) @name) @value)))
(program (lexical_declaration (variable_declarator name: (object_pattern)) @import))
(program (lexical_declaration (variable_declarator value: (call_expression function: (identifier) @_callee)) @import (#eq? @_callee "require")))
(import_statement) @import

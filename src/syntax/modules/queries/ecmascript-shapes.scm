; Shared by JavaScript, TypeScript and TSX. The captures are explained in ../shapes.ts.
[(identifier) (shorthand_property_identifier)] @name
(this) @this
(super) @super
[(string) (template_string) (number) (true) (false)] @literal
(member_expression object: (_) @object @consumed property: (_) @property)
(parenthesized_expression . (_) @inner .)
(call_expression function: (_) @callee @consumed arguments: (arguments) @arguments)
(new_expression constructor: (_) @callee @constructed @consumed arguments: (_)? @arguments)
(call_expression function: (identifier) @_load arguments: (arguments . (string (string_fragment) @loaded) .)
  (#eq? @_load "require"))
(await_expression (call_expression function: (import) arguments: (arguments . (string (string_fragment) @loaded))))
(spread_element (_) @consumed) @spread

(function_declaration parameters: (_) @parameters body: (_) @body) @binds.this
(generator_function_declaration parameters: (_) @parameters body: (_) @body) @binds.this
(function_expression parameters: (_) @parameters body: (_) @body) @binds.this
(generator_function parameters: (_) @parameters body: (_) @body) @binds.this
(method_definition parameters: (_) @parameters body: (_) @body) @binds.this
(arrow_function [parameters: (_) @parameters parameter: (_) @parameters @parameter] body: (_) @body)
(class_static_block) @binds.this @static
(method_definition "static") @static
(method_definition ["get" "set"]) @wrapped

(assignment_pattern left: (_) @pattern) @optional
(rest_pattern) @rest
(object_pattern [
  (shorthand_property_identifier_pattern) @field
  (pair_pattern key: (_) @field)
  (object_assignment_pattern left: (_) @field)
])

(class_declaration name: (_) @title body: (_) @members)
(class body: (_) @members)
(object) @members @plain
(class_declaration (decorator)) @wrapped
(export_statement (decorator) declaration: (_) @wrapped)

[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @block
(import_specifier (_) @label)
(export_specifier (_) @label)
(namespace_export (_) @label)
(assignment_expression left: (_) @label @inspected)
(augmented_assignment_expression left: (_) @inspected right: (_) @consumed)

(subscript_expression object: (_) @consumed)
(template_substitution (_) @consumed)
(for_in_statement "of" right: (_) @consumed)
(variable_declarator name: [(object_pattern) (array_pattern)] value: (_) @consumed)
(binary_expression left: (_) @consumed operator: ["+" "-" "*" "/" "%" "**"] right: (_) @consumed)
(binary_expression left: (_) @tested operator: ["==" "===" "!=" "!=="] right: (_) @tested)
(binary_expression left: (_) @inspected operator: "instanceof")
(assignment_expression left: (array_pattern (_) @inspected.argument))
(binary_expression left: (_) @tested operator: ["&&" "||" "??"] right: (_) @tested @branch)
(unary_expression operator: ["!" "typeof" "delete"] argument: (_) @tested)
(unary_expression operator: "typeof" argument: (_) @probed @inspected)
(ternary_expression condition: (_) @tested consequence: (_) @branch alternative: (_) @branch)
(if_statement condition: (_) @tested consequence: (_) @branch)
(while_statement condition: (_) @tested body: (_) @branch)
(switch_statement value: (_) @tested body: (_) @branch)
[(else_clause) (try_statement)] @branch
((member_expression object: (_) @tested) @_all (#match? @_all "\\?\\.\\s*#?[\\w$]+$"))
((call_expression function: (_) @tested) @_all (#match? @_all "^[^(]*\\?\\.\\("))
((subscript_expression object: (_) @tested) @_all (#match? @_all "^[^\\[]*\\?\\.\\["))
(call_expression function: (_) @_test arguments: (arguments (_) @inspected.argument)
  (#match? @_test "^(expect|assert|t\\.)|^([\\w$]+\\.)*(is[A-Z]\\w*|ok|\\w*[eE]qual)$"))
(call_expression function: (member_expression property: (_) @_each) arguments: (arguments . (_) @inline)
  (#any-of? @_each "map" "flatMap" "filter" "forEach" "reduce" "find" "some" "every"))

(try_statement body: (_) @guards.imports)
((try_statement body: (_) @guards) @_all (#match? @_all "\\b(assert|expect|fail|t)[.(]"))
(call_expression function: (_) @_test arguments: (_) @guards
  (#match? @_test "^([\\w$]+\\.)*(throws\\w*|rejects|expectError|skip|todo|fails|failing|xit|xtest|xdescribe)$"))
(member_expression object: (call_expression) @guards property: (_) @_matcher (#match? @_matcher "^(toThrow|rejects$|to$)"))

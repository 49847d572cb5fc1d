(comment) @comment

(import_statement source: (string) @its.source) @import
(export_statement source: (string) @its.source) @import @is.reexport
(export_statement "*" source: (string)) @import @is.star
(variable_declarator
  value: (call_expression function: (identifier) @_require arguments: (arguments (string) @its.source))
  (#eq? @_require "require")) @import
(variable_declarator
  name: (identifier) @binding @its.alias @is.whole
  value: (call_expression function: (identifier) @_require)
  (#eq? @_require "require"))
(variable_declarator
  name: (object_pattern (shorthand_property_identifier_pattern) @binding @its.name)
  value: (call_expression function: (identifier) @_require)
  (#eq? @_require "require"))
(import_clause (identifier) @binding @its.alias @is.default)
(namespace_import (identifier) @its.alias) @binding @is.whole
(import_specifier name: (identifier) @its.name alias: (identifier)? @its.alias) @binding
(export_specifier name: (identifier) @its.name alias: (identifier)? @its.alias) @binding
(export_statement "default" (_) @its.value) @statement @is.default

(class_declaration name: (_) @its.name) @class
(class_declaration (class_heritage) @its.base) @class
(class) @class

(function_declaration "async"? @is.async name: (identifier) @its.name body: (statement_block) @its.body) @function
(function_expression "async"? @is.async body: (statement_block) @its.body) @function
(method_definition "async"? @is.async name: (_) @its.name body: (statement_block) @its.body) @function
(generator_function_declaration name: (identifier) @its.name body: (statement_block) @its.body) @function
(generator_function body: (statement_block) @its.body) @function
(arrow_function "async"? @is.async body: (_) @its.body) @function @is.expression
(arrow_function parameter: (identifier) @parameter @its.target)

(variable_declarator name: (_) @its.target value: (_)? @its.value) @variable
(lexical_declaration "const" (variable_declarator) @variable @is.constant)

(statement_block) @block
(statement_block (_) @its.item) @block
(expression_statement . (_) @its.value) @statement
(if_statement condition: (_) @its.condition consequence: (_) @its.then alternative: (else_clause)? @its.else) @if
(else_clause (_) @its.value) @through
(ternary_expression condition: (_) @its.condition consequence: (_) @its.then alternative: (_) @its.else) @if @is.expression
[(switch_case) (switch_default)] @case
(for_statement initializer: (_)? @its.start condition: (_)? @its.condition increment: (_)? @its.step body: (_) @its.body) @loop
(for_in_statement left: (_) @its.target right: (_) @its.collection body: (_) @its.body) @loop
(while_statement condition: (_) @its.condition body: (_) @its.body) @loop
(do_statement body: (_) @its.body) @loop
(try_statement body: (statement_block) @its.body handler: (catch_clause)? @its.handler finalizer: (finally_clause)? @its.finally) @try
(catch_clause parameter: (_)? @its.target body: (statement_block) @its.body) @catch
(return_statement (_)? @its.value) @return
(throw_statement (_) @its.value) @throw
(break_statement) @break
(continue_statement) @continue

(assignment_expression left: (_) @its.target right: (_) @its.value) @assign
(augmented_assignment_expression left: (_) @its.target right: (_) @its.value) @assign
(update_expression argument: (_) @its.target) @assign
(unary_expression "delete" argument: (_) @its.target) @assign
(call_expression function: (_) @its.callee) @call
(call_expression arguments: (arguments (_) @its.argument)) @call
(call_expression arguments: (template_string)) @call @is.template
(new_expression constructor: (_) @its.callee) @call @is.new
(new_expression arguments: (arguments (_) @its.argument)) @call
(pair key: (_) @its.name value: (_) @its.value) @pair
(spread_element) @spread
(member_expression object: (_) @its.object (optional_chain)? @is.optional property: (_) @its.name) @member
(subscript_expression object: (_) @its.object (optional_chain)? @is.optional index: (_) @its.key) @index
(await_expression (_) @its.value) @await
(binary_expression left: (_) @its.left right: (_) @its.right) @binary
(unary_expression "!" argument: (_) @its.value) @not
(parenthesized_expression (_) @its.value) @through

[(identifier) (shorthand_property_identifier) (shorthand_property_identifier_pattern)] @name
[(property_identifier) (private_property_identifier)] @word
(this) @self
[(null) (undefined)] @null
[(true) (false)] @boolean
(number) @number
[(string) (regex)] @string
(template_string) @string @is.template
(template_string (template_substitution (_) @its.part)) @string
(array) @list
(object) @map

[(line_comment) (block_comment)] @comment

(import_declaration (scoped_identifier) @its.source (asterisk)) @import @is.star
(import_declaration (scoped_identifier) @binding @its.source .)
(import_declaration) @import

(class_declaration name: (_) @its.name superclass: (superclass (_) @its.base)?) @class
(class_declaration interfaces: (super_interfaces (type_list (_) @its.base))) @class
(interface_declaration name: (_) @its.name) @class
(interface_declaration (extends_interfaces (type_list (_) @its.base))) @class
(enum_declaration name: (_) @its.name) @class
(record_declaration name: (_) @its.name) @class
(object_creation_expression (class_body) @class)
(record_declaration parameters: (formal_parameters (formal_parameter name: (_) @its.name) @field))
(field_declaration type: (_) @its.type declarator: (variable_declarator name: (_) @its.name value: (_)? @its.value) @field)
(field_declaration (modifiers "static" "final") declarator: (variable_declarator) @field @is.constant)
(method_declaration type: (_) @its.type name: (_) @its.name body: (_)? @its.body) @function
(method_declaration (modifiers [(annotation) (marker_annotation)] @its.decorator)) @function
(constructor_declaration name: (_) @its.name body: (_) @its.body) @function @is.new
(lambda_expression body: (_) @its.body) @function @is.expression
(formal_parameter type: (_) @its.type name: (_) @its.target) @parameter
(spread_parameter (variable_declarator name: (_) @its.target)) @parameter @is.rest
(lambda_expression parameters: (identifier) @parameter @its.target)
(inferred_parameters (identifier) @parameter @its.target)

(local_variable_declaration type: (_) @its.type declarator: (variable_declarator name: (_) @its.target value: (_)? @its.value) @variable)
(resource type: (_) @its.type name: (_) @its.target value: (_) @its.value) @variable
(resource_specification) @managed

[(block) (constructor_body)] @block
[(block (_) @its.item) (constructor_body (_) @its.item)] @block
(expression_statement (_) @its.value) @statement
(if_statement condition: (_) @its.condition consequence: (_) @its.then alternative: (_)? @its.else) @if
(ternary_expression condition: (_) @its.condition consequence: (_) @its.then alternative: (_) @its.else) @if @is.expression
[(switch_block_statement_group) (switch_rule)] @case
(for_statement init: (_)? @its.start condition: (_)? @its.condition update: (_)? @its.step body: (_) @its.body) @loop
(enhanced_for_statement type: (_) @its.type name: (_) @its.target value: (_) @its.collection body: (_) @its.body) @loop
(while_statement condition: (_) @its.condition body: (_) @its.body) @loop
(do_statement body: (_) @its.body) @loop
[(try_statement body: (_) @its.body) (try_with_resources_statement body: (_) @its.body)] @try
[(try_statement (catch_clause) @its.handler) (try_with_resources_statement (catch_clause) @its.handler)] @try
[(try_statement (finally_clause) @its.finally) (try_with_resources_statement (finally_clause) @its.finally)] @try
(catch_clause (catch_formal_parameter (catch_type) @its.type name: (_) @its.target) body: (_) @its.body) @catch
(return_statement (_)? @its.value) @return
(throw_statement (_) @its.value) @throw
(break_statement) @break
(continue_statement) @continue

(assignment_expression left: (_) @its.target right: (_) @its.value) @assign
(update_expression (_) @its.target) @assign
(method_invocation object: (_)? @its.object name: (_) @its.name) @call
(method_invocation arguments: (argument_list (_) @its.argument)) @call
(object_creation_expression type: [(type_identifier) @its.callee (generic_type . (_) @its.callee) (scoped_type_identifier) @its.callee]) @call @is.new
(object_creation_expression arguments: (argument_list (_) @its.argument)) @call
(field_access object: (_) @its.object field: (_) @its.name) @member
(array_access array: (_) @its.object index: (_) @its.key) @index
(binary_expression left: (_) @its.left right: (_) @its.right) @binary
(unary_expression "!" operand: (_) @its.value) @not
(parenthesized_expression (_) @its.value) @through

(field_access field: (identifier) @word)
(method_invocation object: (_) name: (identifier) @word)
[(identifier) (type_identifier)] @name
(this) @self
(null_literal) @null
[(true) (false)] @boolean
[(decimal_integer_literal) (hex_integer_literal) (decimal_floating_point_literal)] @number
[(string_literal) (character_literal)] @string
(array_initializer) @list

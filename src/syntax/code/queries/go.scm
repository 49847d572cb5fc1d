(comment) @comment

(import_spec name: (_)? @its.alias path: (_) @its.source) @import

(type_spec name: (_) @its.name) @class
(field_declaration name: (_) @its.name type: (_) @its.type) @field
(function_declaration name: (_) @its.name result: (_)? @its.type body: (_)? @its.body) @function
(method_declaration receiver: (_) @its.receiver name: (_) @its.name result: (_)? @its.type body: (_)? @its.body) @function
(method_elem name: (_) @its.name result: (_)? @its.type) @function
(func_literal result: (_)? @its.type body: (_) @its.body) @function @is.expression
(function_type) @function @is.typeOnly
(parameter_declaration type: (_) @its.type) @parameter
(parameter_declaration name: (_) @its.target) @parameter
(variadic_parameter_declaration name: (_)? @its.target) @parameter @is.rest

(short_var_declaration left: (expression_list (_) @its.target)) @variable
(short_var_declaration right: (expression_list (_) @its.value)) @variable
(var_spec name: (_) @its.target) @variable
(var_spec type: (_) @its.type) @variable
(var_spec value: (expression_list (_) @its.value)) @variable
(const_spec name: (_) @its.target) @variable @is.constant
(const_spec value: (expression_list (_) @its.value)) @variable

(block) @block
(block (statement_list (_) @its.item)) @block
(expression_statement (_) @its.value) @statement
(defer_statement) @managed
(if_statement initializer: (_)? @its.start condition: (_) @its.condition consequence: (_) @its.then alternative: (_)? @its.else) @if
[(expression_case) (type_case) (communication_case) (default_case)] @case
(for_statement body: (_) @its.body) @loop
(for_statement (range_clause right: (_) @its.collection)) @loop
(for_statement (range_clause left: (expression_list (_) @its.target))) @loop
(for_statement (for_clause initializer: (_)? @its.start condition: (_)? @its.condition update: (_)? @its.step)) @loop
(for_statement . (_expression) @its.condition) @loop
(return_statement) @return
(return_statement (expression_list (_) @its.value)) @return
(expression_statement (call_expression function: (identifier) @_panic) @throw (#eq? @_panic "panic"))
(break_statement) @break
(continue_statement) @continue

(assignment_statement left: (expression_list (_) @its.target)) @assign
(assignment_statement right: (expression_list (_) @its.value)) @assign
[(inc_statement (_) @its.target) (dec_statement (_) @its.target)] @assign
(call_expression function: (_) @its.callee) @call
(call_expression arguments: (argument_list (_) @its.argument)) @call
(composite_literal type: [(slice_type) (array_type) (implicit_length_array_type)]) @list
(composite_literal type: (_) @its.type) @map
(keyed_element . (literal_element) @its.name (literal_element) @its.value) @pair
(literal_element (_) @its.value) @through
(variadic_argument) @spread
(selector_expression operand: (_) @its.object field: (_) @its.name) @member
(index_expression operand: (_) @its.object index: (_) @its.key) @index
(binary_expression left: (_) @its.left right: (_) @its.right) @binary
(unary_expression "!" operand: (_) @its.value) @not
(unary_expression "&" operand: (composite_literal) @its.value) @through
(parenthesized_expression (_) @its.value) @through

(identifier) @name
(field_identifier) @word
(nil) @null
[(true) (false)] @boolean
[(int_literal) (float_literal)] @number
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string

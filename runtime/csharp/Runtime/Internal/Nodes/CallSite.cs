using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>One node's calls into the game.</summary>
    internal sealed class CallSite<TCallback> where TCallback : class
    {
        private readonly string title;
        private readonly (string Name, Func<AgentState, Value> Evaluate)[] args;
        private readonly Func<CallbackContext> newFrame;
        private readonly Reporter reporter;

        // A callback may tick another agent and so reach this node again: each depth has its own frame.
        private readonly List<CallbackContext> frames = new();
        private int depth;

        /// <summary>Nothing is known of a kind that the file does not declare.</summary>
        public CallSite(
            NodeContext context,
            (string Kind, string Field, OrderedMap<OrderedMap<KeyDefinition>>? Known) sort,
            Func<string, TCallback?> supplied,
            Func<CallbackContext> newFrame)
        {
            var (fields, declared) = (context.Fields, context.Declared);
            var (kind, field, known) = sort;
            var name = Name = fields.Text(field) ?? "";
            title = $"The {kind} \"{name}\"";
            var callback = supplied(name);
            // A brain that lacks one is refused before anything runs.
            Callback = callback!;
            if (name == "")
                fields.Report(known == null ? $"Name this {kind}." : $"Choose the {kind} for this node.", field);
            else if (callback == null && known?.Has(name) == false)
                fields.Report(Wording.UnknownName(kind, name, known.Names), field);
            else if (callback == null) fields.Report($"The game does not supply the {kind} \"{name}\".", field);
            args = ReadArguments(context, known?[name] ?? new OrderedMap<KeyDefinition>());
            this.newFrame = () =>
            {
                var frame = newFrame();
                frame.UsedKeys = declared.CallbackKeys.Of(name);
                return frame;
            };
            reporter = new Reporter(declared.Host, fields.Path);
        }

        public string Name { get; }
        public TCallback Callback { get; }

        /// <summary>False, having reported it, if the callback threw.</summary>
        public bool TryCall<TAnswer>(AgentState state, Func<CallbackContext, TAnswer> callback, out TAnswer? answer)
        {
            if (depth == frames.Count) frames.Add(newFrame());
            var frame = frames[depth];
            frame.Enter(state);
            foreach (var (name, evaluate) in args) frame.Args[name] = evaluate(state);
            try
            {
                depth++;
                answer = callback(frame);
                return true;
            }
            catch (Exception error)
            {
                Fail(state, $"threw: {error.Message}", error);
                answer = default;
                return false;
            }
            finally
            {
                depth--;
            }
        }

        public void Fail(AgentState state, string what, Exception? cause = null) =>
            reporter.Fail(state, $"{title} {what}", cause);

        /// <summary>A callback that declares no parameters takes whatever arguments it is given.</summary>
        private static (string, Func<AgentState, Value>)[] ReadArguments(
            NodeContext context, OrderedMap<KeyDefinition> parameters)
        {
            var args = context.Fields.Object("args");
            return parameters.Names.Union(args.Names).Select(name =>
            {
                var parameter = parameters[name];
                if (parameter == null && parameters.Count > 0)
                    args.Report(Wording.UnknownName("parameter", name, parameters.Names), name);
                var given = args.Has(name) ? args.Argument(name, context.Scope, parameter) : null;
                // Every agent is handed the same constant, so none may change it.
                if (given?.Literal is { } constant) JsonValues.Frozen(constant);
                return (name, (given ?? Expression.Constant(parameter?.Default ?? Value.Unset)).Evaluate);
            }).ToArray();
        }
    }
}

using System;

namespace Switchpoint.Internal
{
    /// <summary>Tells the game what went wrong at one place in the file.</summary>
    internal sealed class Reporter
    {
        private readonly Action<TickProblem>? onProblem;
        private readonly JsonPath path;
        private string? pathText;

        public Reporter(BrainOptions host, JsonPath path) => (onProblem, this.path) = (host.OnProblem, path);

        /// <summary>Tells the tracer and the game's OnProblem.</summary>
        public TickProblem Warn(AgentState state, string message, Exception? cause = null)
        {
            var problem = new TickProblem(message, pathText ??= path.ToString(), state.Self, cause);
            state.Tracer?.Problem(problem);
            try
            {
                onProblem?.Invoke(problem);
            }
            catch (Exception error)
            {
                // Thrown now, it would leave the tick half done and actions never halted.
                state.Fault ??= error;
            }
            return problem;
        }

        /// <summary>The same, but with no OnProblem to take it, it is thrown as the tick ends.</summary>
        public void Fail(AgentState state, string message, Exception? cause)
        {
            var problem = Warn(state, message, cause);
            if (onProblem == null) state.Fault ??= new CallbackException(problem);
        }
    }
}
